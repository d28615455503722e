// Reports an exception without catching it, so that the crash report still finds its line.
#include <cxxabi.h>
#include <iostream>
#include <stdexcept>
#include <string>
extern "C" {
#include "kata_calls.h"
}

void kata_flush() { std::cout.flush(); }

template <class Error> static bool is_a() {
  try {
    throw;
  } catch (const Error &) {
    return true;
  } catch (...) {
    return false;
  }
}

static std::string message() {
  try {
    throw;
  } catch (const std::exception &error) {
    return error.what();
  } catch (const std::string &text) {
    return text;
  } catch (const char *text) {
    return text ? text : "";
  } catch (...) {
    return "";
  }
}

static void report();
static const std::terminate_handler usual = std::set_terminate(report);

static void report() {
  const std::type_info *type = abi::__cxa_current_exception_type();
  if (type && !is_a<std::bad_alloc>()) {
    std::string classes = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    classes = classes.substr(0, classes.find_first_of("< *"));
    classes = classes.substr(classes.rfind(':') + 1);
    if (is_a<std::invalid_argument>()) classes += " invalid_argument";
    if (is_a<std::out_of_range>()) classes += " out_of_range";
    if (is_a<std::logic_error>()) classes += " logic_error";
    if (is_a<std::runtime_error>()) classes += " runtime_error";
    if (is_a<std::exception>()) classes += " exception";
    kata_raised(classes.c_str(), message().c_str());
  }
  usual();
}
