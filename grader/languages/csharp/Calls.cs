// Makes one call to a student's code. judge/calls.py and load/steps.py describe the exchange.
class StartupHook
{
    public static void Initialize() => KataCalls.Calls.Run();
}

namespace KataCalls
{
// Named in here, these come before any class of the student's that has the same name.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;

// Literals, which take a type when they are passed.
class Items : List<object>
{
}
class Members : Items
{
}
class Pairs : Dictionary<object, object>
{
}
class Variable
{
    public object Value;
}

class Unfit : Exception
{
}
class Problem : Exception
{
    public Problem(string what, string[] names) : base(what + " " + names[0]) {}
}

static class Calls
{
    const BindingFlags Every =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
    static readonly Dictionary<string, Variable> variables = new();
    static string[] words;
    static int next;
    static bool changed;
    static bool strict; // An overload that takes the very types is tried before any other.

#if !HAS_ASYNC_MAIN
    // A program needs some entry point, and the compiler prefers any other kind to this.
    static async System.Threading.Tasks.Task Main() {}
#endif

    public static void Run()
    {
        words = Console.ReadLine().Substring(11).Split(' ');
        string mark = words[next++], answer = "", problem = "";
        var output = Console.Out;
        output.Write(mark);
        try
        {
            object value = null;
            while (next < words.Length) value = Evaluate();
            answer = Written(value);
        }
        catch (Problem error)
        {
            problem = error.Message;
        }
        catch (Exception error) // A lazy sequence runs the student's code while it is written.
        {
            answer = Raised(error is TargetInvocationException ? error.InnerException : error);
        }
        Console.Out.Flush();
        output.Write(
            string.Join(mark, new[] { "", answer, problem, changed ? "changed" : "", "" }));
        Environment.Exit(0);
    }

    static string Raised(Exception error)
    {
        foreach (var line in ("Unhandled exception. " + error).Split('\n'))
            if (!line.Contains("KataCalls.") && !line.Contains("InvokeStub_"))
                Console.Error.WriteLine(line);
        if (error is OutOfMemoryException or TypeInitializationException) Environment.Exit(1);
        string answer = "raises";
        for (var each = error.GetType(); each != typeof(object); each = each.BaseType)
            answer += " " + each.Name;
        return answer;
    }

    static object Evaluate()
    {
        char code = words[next++][0];
        if (code == 'N') return null;
        if (code is 'T' or 'F') return code == 'T';
        string word = words[next++];
        switch (code)
        {
        case 'I': return long.TryParse(word, out long whole) ? whole : Huge(word);
        case 'D': return double.Parse(word);
        case 'S': return Encoding.UTF8.GetString(Convert.FromHexString(word.Substring(1)));
        case 'L': return Several(new Items(), word);
        case 'E': return Several(new Members(), word);
        case 'V': return variables[word];
        case '=': variables[word] = new Variable { Value = ValueOf(Evaluate()) }; return null;
        case 'M':
            var pairs = new Pairs();
            for (int left = int.Parse(word); left > 0; left--) pairs[Evaluate()] = Evaluate();
            return pairs;
        }
        string count = words[next++];
        object receiver = code is 'O' or 'A' ? ValueOf(Evaluate()) : null;
        return Call(code, word.Split(','), receiver, Several(new Items(), count));
    }

    // Apart, so that most cases never load BigInteger's assembly.
    static object Huge(string digits) => ulong.TryParse(digits, out ulong fits)
                                             ? fits
                                             : (object)BigInteger.Parse(digits);

    static Items Several(Items items, string count)
    {
        for (int left = int.Parse(count); left > 0; left--) items.Add(Evaluate());
        return items;
    }

    static object ValueOf(object value) => value is Variable variable ? variable.Value : value;

    static object Call(char code, string[] names, object receiver, Items given)
    {
        var owners = code is 'X' or 'K' ? typeof(Calls).Assembly.GetTypes()
                     : receiver == null ? Type.EmptyTypes
                                        : new[] { receiver.GetType() };
        var found = new List<MethodBase>();
        foreach (string name in names)
            foreach (var owner in owners)
            {
                if (owner.Namespace == "KataCalls" || owner == typeof(StartupHook)) continue;
                if (code == 'K' && owner.Name == name) found.AddRange(owner.GetConstructors(Every));
                if (code == 'K' && owner.Name == name + "`1")
                    found.AddRange(Generic(owner).GetConstructors(Every));
                if (code == 'A' && owner.GetField(name, Every) is FieldInfo field)
                    return field.GetValue(receiver);
                foreach (var method in code == 'K' ? new MethodInfo[0] : owner.GetMethods(Every))
                {
                    // The last is a function among top-level statements.
                    bool fits =
                        method.Name == name
                        || (code == 'X' ? method.Name.StartsWith("<<Main>$>g__" + name + "|",
                                                                 StringComparison.Ordinal)
                                        : method.Name == "get_" + name);
                    if (fits && (code != 'X' || method.DeclaringType == owner))
                        found.Insert(code == 'X' && method.IsStatic ? 0 : found.Count, method);
                }
            }
        foreach (bool exactly in new[] { true, false })
        {
            strict = exactly;
            if (exactly && found.Count == 1) continue; // An exception is slow.
            foreach (var each in found)
            {
                try { return Invoke(each, receiver, given); }
                catch (Unfit) { }
            }
        }
        throw new Problem(found.Count == 0 ? "missing" : "arguments", names);
    }

    // A class such as Stack<T> holds anything, unless its constraints ask for more.
    static Type Generic(Type definition)
    {
        try { return definition.MakeGenericType(typeof(object)); }
        catch (ArgumentException) { return definition.MakeGenericType(typeof(int)); }
    }

    static object Invoke(MethodBase target, object receiver, Items given)
    {
        if (target is MethodInfo { IsGenericMethodDefinition : true } generic)
            target = Specialised(generic, given);
        var parameters = target.GetParameters();
        var arguments = new object[parameters.Length];
        if (given.Count > parameters.Length || target.ContainsGenericParameters) throw new Unfit();
        for (int i = 0; i < parameters.Length; i++)
            arguments[i] = i < given.Count ? Converted(given[i], parameters[i].ParameterType)
                           : parameters[i].HasDefaultValue ? parameters[i].DefaultValue
                                                           : throw new Unfit();
        if (receiver == null && target is MethodInfo { IsStatic : false })
            receiver = (target.DeclaringType.GetConstructor(Every, null, Type.EmptyTypes, null)
                        ?? throw new Unfit())
                           .Invoke(null);
        string before = Containers(arguments);
        try
        {
            return target is ConstructorInfo constructor ? constructor.Invoke(arguments)
                                                         : target.Invoke(receiver, arguments);
        }
        finally
        {
            changed |= Containers(arguments) != before;
            // A later step must see what this one did to a list.
            for (int i = 0; i < given.Count; i++)
                if (given[i] is Variable variable) variable.Value = arguments[i];
        }
    }

    static string Containers(object[] arguments)
    {
        string text = "";
        foreach (object each in arguments)
            if (each is IEnumerable and not string) text += Written(each, 1);
        return text;
    }

    // A type parameter is taken to be that of the first plain value among the arguments.
    static MethodInfo Specialised(MethodInfo method, object sample)
    {
        while (ValueOf(sample) is Items items) sample = items.Count > 0 ? items[0] : 0L;
        var types = new Type[method.GetGenericArguments().Length];
        Array.Fill(types, ValueOf(sample)?.GetType() ?? typeof(object));
        try
        {
            return method.MakeGenericMethod(types);
        }
        catch (ArgumentException)
        {
            throw new Unfit();
        }
    }

    static object Converted(object given, Type type)
    {
        object value = ValueOf(given);
        if (type.IsByRef) type = type.GetElementType();
        if (value == null)
            return !type.IsValueType || Nullable.GetUnderlyingType(type) != null
                       ? null
                       : throw new Unfit();
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (type == typeof(object) && value is long and >= int.MinValue and <= int.MaxValue)
            return (int)(long)value;
        if (value is not(Items or Pairs) && type.IsInstanceOfType(value)) return value;
        if (value is string or char && !strict)
        {
            string text = value.ToString();
            return type == typeof(string)                     ? text
                   : type == typeof(char[])                   ? text.ToCharArray()
                   : type == typeof(char) && text.Length == 1 ? (object)text[0]
                                                              : throw new Unfit();
        }
        return value is IEnumerable and not string ? Collection(value, type) : Number(value, type);
    }

    static object Number(object value, Type type)
    {
        TypeCode from = Convert.GetTypeCode(value), to = Type.GetTypeCode(type);
        if (from is<TypeCode.SByte or> TypeCode.Decimal) throw new Unfit();
        bool real = from >= TypeCode.Single;
        if (!real && type.Name == "BigInteger")
            return Activator.CreateInstance(type, Convert.ToDecimal(value));
        if (to is<TypeCode.SByte or> TypeCode.Decimal || type.IsEnum) throw new Unfit();
        if (real ? to < TypeCode.Single : strict && to >= TypeCode.Single) throw new Unfit();
        try
        {
            return Convert.ChangeType(value, type);
        }
        catch (OverflowException)
        {
            throw new Unfit();
        }
    }

    static object Collection(object value, Type type)
    {
        Type[] inner = type.IsGenericType ? type.GetGenericArguments() : new[] { typeof(object) };
        if (value is IDictionary pairs)
        {
            var types = inner.Length == 2 ? inner : new[] { typeof(object), typeof(object) };
            var map = (IDictionary)Activator.CreateInstance(
                typeof(Dictionary<, >).MakeGenericType(types));
            foreach (DictionaryEntry pair in pairs)
                map[Converted(pair.Key, types[0])] = Converted(pair.Value, types[1]);
            return As(type, map);
        }
        var items = new List<object>();
        foreach (object item in (IEnumerable)value) items.Add(item);
        if (typeof(ITuple).IsAssignableFrom(type))
        {
            if (inner.Length != items.Count) throw new Unfit();
            for (int i = 0; i < inner.Length; i++) items[i] = Converted(items[i], inner[i]);
            return Activator.CreateInstance(type, items.ToArray());
        }
        var element = type.IsArray ? type.GetElementType() : inner[0];
        if (type.IsArray && type.GetArrayRank() == 2)
            return Grid((Array[])Collection(value, element.MakeArrayType().MakeArrayType()),
                        element);
        var array = Array.CreateInstance(element, items.Count);
        for (int i = 0; i < items.Count; i++) array.SetValue(Converted(items[i], element), i);
        if (type.IsArray) return As(type, array);
        var usual =
            (value is Members ? typeof(HashSet<>) : typeof(List<>)).MakeGenericType(element);
        return As(type, Activator.CreateInstance(usual, new object[] { array }));
    }

    static Array Grid(Array[] rows, Type element)
    {
        var grid = Array.CreateInstance(element, rows.Length, rows.Length > 0 ? rows[0].Length : 0);
        for (int r = 0; r < rows.Length; r++)
        {
            if (rows[r].Length != rows[0].Length) throw new Unfit();
            for (int c = 0; c < rows[r].Length; c++) grid.SetValue(rows[r].GetValue(c), r, c);
        }
        return grid;
    }

    static object As(Type type, object collection)
    {
        if (type.IsInstanceOfType(collection)) return collection;
        var copying = type.GetConstructor(new[] { collection.GetType() }) ?? throw new Unfit();
        return copying.Invoke(new[] { collection });
    }

    static string Written(object value, int depth = 0) => value is int or long
                                                              ? value.ToString()
                                                              : WrittenInFull(ValueOf(value),
                                                                              depth);

    static string WrittenInFull(object value, int depth)
    {
        var parts = new List<string>();
        switch (depth > 50 ? new object() : value)
        {
        case null: return "None";
        case bool truth: return truth ? "True" : "False";
        case string or char or StringBuilder:
            var text = new StringBuilder("'");
            foreach (char each in value.ToString())
                text.Append(each < ' '             ? "\\x" + ((int)each).ToString("x2")
                            : each is '\'' or '\\' ? "\\" + each
                                                   : each.ToString());
            return text + "'";
        case double or float:
            string digits = value.ToString();
            if (!char.IsDigit(digits[^1]))
                return "float('" + digits.Replace("Infinity", "inf").Replace("NaN", "nan") + "')";
            return digits.Contains('.') || digits.Contains('E') ? digits : digits + ".0";
        case IDictionary pairs:
            foreach (DictionaryEntry pair in pairs)
                parts.Add(Written(pair.Key, depth + 1) + ": " + Written(pair.Value, depth + 1));
            return "{" + string.Join(", ", parts) + "}";
        case ITuple tuple:
            for (int i = 0; i < tuple.Length; i++) parts.Add(Written(tuple[i], depth + 1));
            return "[" + string.Join(", ", parts) + "]";
        case IEnumerable items when depth == 0 || items is ICollection
            || value.GetType().Assembly != typeof(Calls).Assembly:
            foreach (object item in items) parts.Add(Written(item, depth + 1));
            if (value is Array { Rank : 2 } grid)
            {
                var (cells, width) = (parts, grid.GetLength(1));
                parts = new();
                for (int r = 0; r < grid.GetLength(0); r++)
                    parts.Add("[" + string.Join(", ", cells.GetRange(r * width, width)) + "]");
            }
            if (value is not Members && value.GetType().GetInterface("ISet`1") == null)
                return "[" + string.Join(", ", parts) + "]";
            return parts.Count == 0 ? "set()" : "{" + string.Join(", ", parts) + "}";
        }
        bool isNumber = value is not Enum
                        && (Convert.GetTypeCode(value) is >= TypeCode.SByte and <= TypeCode.Decimal
                            || value?.GetType().Name == "BigInteger");
        return isNumber ? value.ToString() : "<" + value?.GetType().Name + " object>";
    }
}
}
