#line 2 "/calls" // A crash report lists only lines whose file is the student's.
// Moves values into and out of the types that a C++ function declares. Containers are known by
// their members, since their headers could clash with names in the student's code above.
#include <type_traits>
#include <utility>
extern "C" {
#include "kata_calls.h"
}

namespace kata_calls {

template <class T>
constexpr char identity = 0; // Its address stands for the class.
template <class T>
constexpr bool is_text = requires(T text) { text.substr(0); };
template <class T>
constexpr bool is_optional = requires(T maybe) { maybe.has_value(); };
template <class T>
constexpr bool is_map = requires { typename T::mapped_type; };
template <class T>
constexpr bool is_set = requires { typename T::key_type; };
template <class T>
constexpr bool is_tuple = requires { std::tuple_size<T>::value; };
template <class T>
constexpr bool is_list =
    requires(T list, typename T::value_type item) { list.insert(list.end(), item); };
template <class T>
constexpr bool is_object =
    std::is_class_v<T> && !is_text<T> && !is_optional<T> && !is_tuple<T> && !is_list<T>;
template <class T>
using Item = std::remove_cv_t<std::remove_pointer_t<T>>;
template <class T>
constexpr bool is_array = std::is_pointer_v<T> && !is_object<Item<T>> &&
                          !std::is_same_v<Item<T>, char> && !std::is_void_v<Item<T>>;

template <class T, class Visit>
bool each_part(T &tuple, Visit visit) {
  return [&]<std::size_t... n>(std::index_sequence<n...>) {
    return (visit(n, get<n>(tuple)) && ...);
  }(std::make_index_sequence<std::tuple_size<T>::value>());
}

template <class T>
bool load(const kata_value &value, T &place) {
  const char tag = value.tag;
  if constexpr (std::is_same_v<T, bool>) {
    place = tag == 'T';
    return tag == 'T' || tag == 'F';
  } else if constexpr (std::is_integral_v<T>) {
    const bool is_letter = std::is_same_v<T, char> && tag == 'S' && value.count == 1;
    place = is_letter ? value.text[0] : value.whole;
    return is_letter || kata_fits(&value, std::is_signed_v<T>, sizeof(T));
  } else if constexpr (std::is_floating_point_v<T>) {
    place = value.real;
    return tag == 'D' || tag == 'I' || tag == 'U';
  } else if constexpr (is_text<T>) {
    if (tag == 'S') place = T(value.text, value.count);
    return tag == 'S';
  } else if constexpr (is_optional<T>) {
    return tag == 'N' || kata_calls::load(value, place.emplace());
  } else if constexpr (is_tuple<T>) {
    if (tag != 'L' || value.count != std::tuple_size<T>::value) return false;
    return kata_calls::each_part(
        place, [&](int n, auto &part) { return kata_calls::load(value.items[n], part); });
  } else if constexpr (is_map<T>) {
    for (int i = 0; tag == 'M' && i < value.count; i += 2) {
      typename T::key_type key{};
      if (!kata_calls::load(value.items[i], key) ||
          !kata_calls::load(value.items[i + 1], place[key]))
        return false;
    }
    return tag == 'M';
  } else if constexpr (is_list<T>) {
    if (tag != 'E' && (tag != 'L' || is_set<T>) ) return false;
    for (int i = 0; i < value.count; i++) {
      using Each = typename T::value_type;
      if constexpr (is_object<Each>) {
        if (value.items[i].type != &identity<Each>) return false;
        place.insert(place.end(), *static_cast<Each *>(value.items[i].object));
      } else {
        Each item{};
        if (!kata_calls::load(value.items[i], item)) return false;
        place.insert(place.end(), item);
      }
    }
    return true;
  } else if constexpr (is_array<T>) {
    if (tag != 'L' && tag != 'N' && kata_is_variable(&value)) { // As for `swap(&a, &b)`.
      auto item = new Item<T>();
      place = item;
      return kata_calls::load(value, *item);
    }
    auto items = new Item<T>[value.count]();
    for (int i = 0; tag == 'L' && i < value.count; i++)
      if (!kata_calls::load(value.items[i], items[i])) return false;
    place = tag == 'L' ? items : nullptr;
    return tag == 'L' || tag == 'N';
  } else if constexpr (std::is_pointer_v<T>) {
    constexpr bool wants_text = std::is_same_v<Item<T>, char>;
    place = static_cast<T>(wants_text ? value.text : value.object);
    return tag == 'N' || (wants_text ? tag == 'S' : value.type == &identity<Item<T>>);
  }
  return false;
}

// `count` is the length of what a pointer points at.
template <class Given>
void store(kata_value &value, Given &&given, int count = 0) {
  using T = std::decay_t<Given>;
  if constexpr (!is_list<T> && !is_array<T>) value = {'N'}; // A list's items are used again.
  if constexpr (std::is_same_v<T, bool>) {
    value.tag = given ? 'T' : 'F';
  } else if constexpr (std::is_same_v<T, char>) {
    kata_set_text(&value, &given, 1);
  } else if constexpr (std::is_integral_v<T>) {
    kata_set_whole(&value, given, std::is_signed_v<T>);
  } else if constexpr (std::is_floating_point_v<T>) {
    kata_set_real(&value, given, sizeof(T));
  } else if constexpr (is_text<T>) {
    kata_set_text(&value, given.data(), given.size());
  } else if constexpr (is_optional<T>) {
    if (given.has_value()) kata_calls::store(value, *given);
  } else if constexpr (is_tuple<T>) {
    kata_set_items(&value, 'L', std::tuple_size<T>::value);
    kata_calls::each_part(
        given, [&](int n, auto &part) { return kata_calls::store(value.items[n], part), true; });
  } else if constexpr (is_map<T>) {
    kata_set_items(&value, 'M', 2 * given.size());
    kata_value *item = value.items;
    for (auto &[key, each] : given)
      kata_calls::store(*item++, key), kata_calls::store(*item++, each);
  } else if constexpr (is_list<T>) {
    kata_set_items(&value, is_set<T> ? 'E' : 'L', given.size());
    kata_value *item = value.items;
    for (typename T::value_type each : given) kata_calls::store(*item++, std::move(each));
  } else if constexpr (is_array<T>) {
    if (given || !count) kata_set_items(&value, 'L', count < 0 ? 0 : count);
    else value = {'N'};
    for (int i = 0; i < value.count; i++) kata_calls::store(value.items[i], given[i]);
  } else if constexpr (std::is_pointer_v<T> && std::is_same_v<Item<T>, char>) {
    if (given) kata_set_text(&value, given, -1);
  } else if constexpr (std::is_pointer_v<T>) {
    if (given) value = {.tag = 'O', .object = (void *) given, .type = &identity<Item<T>>};
  } else if constexpr (std::is_lvalue_reference_v<Given> && std::is_class_v<T>) {
    kata_calls::store(value, &given);
  } else if constexpr (std::is_class_v<T>) {
    kata_calls::store(value, new T(std::move(given)));
  } else {
    value.tag = 'O';
  }
}

// One parameter. An object stays where it is, and anything else is a copy of the value.
template <std::size_t n, class T>
struct Slot {
  std::conditional_t<is_object<T>, T *, T> held{};

  bool fill(kata_call &call) {
    return kata_calls::load(*call.passed[n], held) && (!is_object<T> || call.passed[n]->tag != 'N');
  }
  T &argument() {
    if constexpr (is_object<T>)
      return *held;
    else
      return held;
  }
  // A later step, and the check for changed arguments, must see what is in it now.
  void save(kata_call &call) {
    kata_value &value = *call.passed[n];
    if constexpr (is_array<T>)
      if (value.tag != 'N' && value.tag != 'L') return kata_calls::store(value, *held);
    if (value.tag != 'N') kata_calls::store(value, held, value.count);
  }
};

// `function` takes the object that the call is on, if `Owner` is a class, and then the arguments.
template <class Owner, class Function, class... Types>
int attempt(kata_call &call, Function function, void (*)(Types...)) {
  if (call.self && call.self->type != &identity<Owner>) return KATA_OTHER_CLASS;
  Owner *self = call.self ? static_cast<Owner *>(call.self->object) : nullptr;
  using Result = decltype(function(self, std::declval<std::decay_t<Types> &>()...));
  const char shape[] = {(is_array<std::decay_t<Types>>             ? 'p'
                         : std::is_integral_v<std::decay_t<Types>> ? 'i'
                                                                   : 'o')...,
                        0};
  if (!kata_align(&call, shape, is_array<std::decay_t<Result>>)) return KATA_UNFIT;
  return [&]<std::size_t... n>(std::index_sequence<n...>) {
    return [&](auto... slots) {
      if (!(slots.fill(call) && ...)) return KATA_UNFIT;
      (slots.save(call), ...);
      kata_begin(&call);
      call.result = {'N'};
      if constexpr (std::is_void_v<Result>) {
        function(self, slots.argument()...);
        (slots.save(call), ...);
      } else {
        Result result = function(self, slots.argument()...);
        (slots.save(call), ...);
        kata_calls::store(call.result, std::forward<Result>(result),
                          call.length ? call.length->items->whole : 0);
      }
      return KATA_DONE;
    }(Slot<n, std::decay_t<Types>>()...);
  }(std::index_sequence_for<Types...>());
}

} // namespace kata_calls
