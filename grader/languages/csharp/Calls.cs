// Makes one call to a student's code. kinds/calls/protocol.py and steps.py describe the exchange.
// Every case compiles the methods that it uses to machine code, so what is rare is kept apart.
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Numerics;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text;
using Microsoft.Win32.SafeHandles;

namespace KataCalls;

// Literals, which take a type when they are passed. A List<T> would load one more assembly.
interface ILiteral
{
}
class Items : ArrayList, ILiteral
{
}
class Members : Items
{
}
class Pairs : Dictionary<object, object>, ILiteral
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
    public Problem(string what, string name = "") : base(what + " " + name) {}
}

static class Calls
{
    const BindingFlags Every =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
    const string Entry = "KataCalls.Entry"; // See entry.cs.
    const int MostDepth = 150, MostDigits = 100_000; // As in load/values.py.
    static readonly Hashtable variables = new(), offered = new();
    static int room = 5000; // Items in all, so that watching arguments takes no real time.
    static Assembly program;
    static string request;
    static int next = 1; // The place of its next word.
    static bool changed, early = true, deliberate;
    static bool strict; // An overload that takes the very types is tried before any other.

    static void Main(string[] paths)
    {
        program = Assembly.LoadFrom(paths[0]);
        request = Read(Digits(Read(10)));
        string mark = Word(), mode = Word(), skipped = Word(), asked = Word();
        string answer = "", problem = "", exception = "";
        if (mode == "guarded") Guard(mark, skipped);
        if (!Initialise(mode, asked) && mode != "anyway") Exit(1);
        FlushConsole();
        Print(mark);
        try
        {
            object value = null;
            while (next < request.Length) value = Evaluate();
            answer = Written(value);
        }
        catch (Problem error)
        {
            problem = error.Message;
        }
        catch (Exception error) // A lazy sequence runs the student's code while it is written.
        {
            exception = Raised(error is TargetInvocationException ? error.InnerException : error);
        }
        FlushConsole();
        string flags =
            (changed ? "changed " : "") + (early ? "early " : "") + (deliberate ? "deliberate" : "");
        Print(string.Join(mark, new[] { "", answer, problem, flags, exception, "" }));
        Exit(0);
    }

    // Under KataMutants.cs, the process goes on to make more calls.
    static void Exit(int status)
    {
        if (AppContext.GetData("kata.exit") is Action<int> exit) exit(status);
        Environment.Exit(status);
    }

    // Guarded code calls these through entry.cs. See kinds/calls/top_level.py.
    static void Guard(string mark, string skipped)
    {
        Func<string, bool> begin = id =>
        {
            if (Array.IndexOf(skipped.Split(','), id) >= 0) return false;
            Print(mark.Substring(1) + id + ";");
            return true;
        };
        program.GetType(Entry).GetField("OnBegin").SetValue(null, begin);
        program.GetType(Entry).GetField("Offered").SetValue(null, offered);
    }

    // Runs the code outside functions, and says whether all of it ended well.
    static bool Initialise(string mode, string asked)
    {
        try
        {
            bool hasClosures = false;
            foreach (var type in program.GetTypes())
            {
                hasClosures |= type.Name.StartsWith("<>c", StringComparison.Ordinal);
                if (type.TypeInitializer != null && !type.ContainsGenericParameters)
                    RuntimeHelpers.RunClassConstructor(type.TypeHandle);
            }
            return !hasClosures || !NeedsTopLevel(asked) || (mode == "guarded" && RunTopLevel());
        }
        catch (Exception error)
        {
            Report(error.GetBaseException());
            return false;
        }
    }

    // A function among top-level statements may use their variables, or be one of them.
    static bool NeedsTopLevel(string asked)
    {
        bool hasLambdas = false, isMissing = false;
        foreach (var type in program.GetTypes()) hasLambdas |= Own(type, "<<Main>$>b__*").Length > 0;
        foreach (string spellings in asked.Split(';'))
        {
            var found = new ArrayList();
            foreach (string name in spellings.Split(','))
            {
                AddFunctions(found, name);
                AddConstructors(found, name);
                foreach (var type in program.GetTypes())
                    foreach (MethodInfo local in Own(type, "<<Main>$>g__" + name + "|*"))
                        if (!local.IsStatic || Array.Exists(local.GetParameters(), IsClosure))
                            return true;
            }
            isMissing |= found.Count == 0;
        }
        return hasLambdas && isMissing;
    }

    static bool IsClosure(ParameterInfo each) => each.ParameterType.Name.StartsWith("<>");

    static bool RunTopLevel()
    {
        program.EntryPoint.Invoke(null, new object[] { new string[0] });
        return offered.Count > 0; // They are offered after the last statement.
    }

    static void FlushConsole()
    {
        foreach (var loaded in AppDomain.CurrentDomain.GetAssemblies())
            if (loaded.Location.EndsWith("System.Console.dll", StringComparison.Ordinal)) Flush();
    }

    static void Flush() => Console.Out.Flush(); // The student may have given it a buffer.

    // Setting up Console, decoding and parsing in .NET's own ways would double a short case's work.
    static Stream Standard(int number) =>
        AppContext.GetData("kata.streams") is Stream[] hosted ? hosted[number]
        : OperatingSystem.IsWindows()
            ? OfConsole(number)
            : new FileStream(new SafeFileHandle((IntPtr)number, false),
                             number == 0 ? FileAccess.Read : FileAccess.Write, 0);

    static Stream OfConsole(int number) =>
        number == 0 ? Console.OpenStandardInput() : Console.OpenStandardOutput();

    static string Read(int count)
    {
        var (stream, bytes) = (Standard(0), new byte[count]);
        for (int have = 0, more = 1; have < count && more > 0; have += more)
            more = stream.Read(bytes, have, count - have);
        _ = (stream as FileStream)?.SafeFileHandle; // This moves the file's own position.
        var letters = new char[count];
        for (int i = 0; i < count; i++) letters[i] = (char)bytes[i];
        return new string(letters);
    }

    static string Word()
    {
        int start = next;
        while (request[next] > ' ') next++;
        return request.Substring(start, next++ - start);
    }

    static int Digits(string word)
    {
        int number = 0;
        foreach (char digit in word) number = 10 * number + digit - '0';
        return number;
    }

    static void Print(string text)
    {
        var (stream, bytes) = (Standard(1), Encoding.UTF8.GetBytes(text));
        stream.Write(bytes, 0, bytes.Length);
        _ = (stream as FileStream)?.SafeFileHandle;
    }

    static void Report(Exception error)
    {
        foreach (var line in ("Unhandled exception. " + error).Split('\n'))
            if (!line.Contains("KataCalls.") && !line.Contains("InvokeStub_"))
                Console.Error.WriteLine(line);
    }

    static string Raised(Exception error)
    {
        Report(error);
        if (error is OutOfMemoryException or TypeInitializationException) Exit(1);
        deliberate = IsDeliberate(error);
        string classes = "";
        for (var each = error.GetType(); each != typeof(object); each = each.BaseType)
            classes += each.Name + " ";
        return classes + "\n" + error.Message;
    }

    // Whether the student's own code threw it, or asked for it as by ArgumentException.ThrowIfNull.
    static bool IsDeliberate(Exception error)
    {
        foreach (var frame in new System.Diagnostics.StackTrace(error).GetFrames())
        {
            var method = frame.GetMethod();
            if (method.Module.Assembly == program)
                return !method.DeclaringType.Name.StartsWith("<PrivateImpl")
                       && (!CanBeImplicit(error) || Constructs(method, error.GetType()));
            if (!typeof(Exception).IsAssignableFrom(method.DeclaringType)) break;
        }
        return false;
    }

    static bool CanBeImplicit(Exception error) =>
        error is NullReferenceException or IndexOutOfRangeException or ArithmeticException
            or InvalidCastException or ArrayTypeMismatchException;

    static bool Constructs(MethodBase method, Type type)
    {
        const byte NewObject = 0x73;
        byte[] code = method.GetMethodBody().GetILAsByteArray();
        for (int i = 0; i + 4 < code.Length; i++)
        {
            try
            {
                int token = BitConverter.ToInt32(code, i + 1);
                if (code[i] == NewObject && method.Module.ResolveMethod(token).DeclaringType == type)
                    return true;
            }
            catch (SystemException) { } // That byte was part of an operand.
        }
        return false;
    }

    static object Evaluate()
    {
        char code = Word()[0];
        early &= code != '.';
        if (code == '.') return Evaluate();
        if (code == 'N') return null;
        if (code is 'T' or 'F') return code == 'T';
        string word = Word();
        if (code == 'I' && word.Length < 10 && word[0] != '-') return (long)Digits(word);
        if (code == 'L') return Several(new Items(), word);
        if (code is not('X' or 'K' or 'O' or 'A')) return Other(code, word);
        string count = Word();
        object receiver = code is 'O' or 'A' ? ValueOf(Evaluate()) : null;
        return Call(code, word.Split(','), receiver, Several(new Items(), count), null);
    }

    static object Other(char code, string word)
    {
        switch (code)
        {
        case 'I': return long.TryParse(word, out long whole) ? whole : Huge(word);
        case 'D': return double.Parse(word);
        case 'S': return Encoding.UTF8.GetString(Convert.FromHexString(word.Substring(1)));
        case 'E': return Several(new Members(), word);
        case 'V': return variables[word];
        case '=': variables[word] = new Variable { Value = ValueOf(Evaluate()) }; return null;
        }
        var pairs = new Pairs();
        for (int left = Digits(word); left > 0; left--) pairs[Evaluate()] = Evaluate();
        return pairs;
    }

    static object Huge(string digits) => ulong.TryParse(digits, out ulong fits)
                                             ? fits
                                             : (object)BigInteger.Parse(digits);

    static Items Several(Items items, string count)
    {
        for (int left = Digits(count); left > 0; left--) items.Add(Evaluate());
        return items;
    }

    static object ValueOf(object value) => value is Variable variable ? variable.Value : value;

    static object Call(char code, string[] names, object receiver, Items given, string title)
    {
        var found = new ArrayList();
        foreach (string name in names)
        {
            if (code == 'X' && Lambda(name) is Delegate function)
                return Call('O', new[] { "Invoke" }, function, given, names[0]);
            if (code == 'X') AddFunctions(found, name);
            else if (code == 'K') AddConstructors(found, name);
            else if (code == 'A' && receiver?.GetType().GetField(name, Every) is FieldInfo field)
                return field.GetValue(receiver);
            else if (receiver != null) AddMethods(found, name, receiver.GetType());
        }
        foreach (bool exactly in new[] { true, false })
        {
            strict = exactly;
            if (exactly && found.Count == 1) continue; // An exception is slow.
            foreach (MethodBase each in found)
            {
                try { return Invoke(each, receiver, given); }
                catch (Unfit) { }
            }
        }
        throw new Problem(found.Count == 0 ? "missing" : "arguments", title ?? names[0]);
    }

    // A function that top-level statements have offered, or one that a static field holds.
    static object Lambda(string name)
    {
        if (offered[name] is object function) return function;
        foreach (var owner in program.GetTypes())
            if (owner.GetField(name, Every) is { IsStatic : true } field
                && !owner.ContainsGenericParameters && field.GetValue(null) is Delegate held)
                return held;
        return null;
    }

    static void AddFunctions(ArrayList found, string name)
    {
        foreach (var owner in program.GetTypes())
        {
            if (owner.FullName == Entry) continue;
            // A function among top-level statements has a longer name.
            bool isTopLevel = Own(owner, "<Main>$").Length > 0;
            foreach (string each in isTopLevel ? new[] { name, "<<Main>$>g__" + name + "|*" }
                                               : new[] { name })
                foreach (MethodInfo method in Own(owner, each))
                    found.Insert(method.IsStatic ? 0 : found.Count, method);
        }
    }

    static MemberInfo[] Own(Type owner, string name) =>
        owner.GetMember(name, MemberTypes.Method, Every | BindingFlags.DeclaredOnly);

    static void AddConstructors(ArrayList found, string name)
    {
        foreach (var owner in program.GetTypes())
        {
            if (owner.FullName == Entry) continue;
            if (owner.Name == name) found.AddRange(owner.GetConstructors(Every));
            if (owner.Name == name + "`1") found.AddRange(Generic(owner).GetConstructors(Every));
        }
    }

    static void AddMethods(ArrayList found, string name, Type owner)
    {
        if (owner.Namespace == "KataCalls") return;
        foreach (var method in owner.GetMethods(Every))
            if (method.Name == name || method.Name == "get_" + name) found.Add(method);
        // A library's object may have a method only through an interface.
        if (found.Count == 0 && !owner.IsInterface)
            foreach (var each in owner.GetInterfaces()) AddMethods(found, name, each);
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
        if (!strict && parameters.Length > 0 && parameters[^1].ParameterType.IsArray)
            given = Packed(given, parameters);
        if (given.Count > parameters.Length || target.ContainsGenericParameters) throw new Unfit();
        for (int i = 0; i < parameters.Length; i++)
            arguments[i] = i < given.Count ? Converted(given[i], parameters[i].ParameterType)
                           : parameters[i].HasDefaultValue ? parameters[i].DefaultValue
                                                           : throw new Unfit();
        if (receiver == null && target is MethodInfo { IsStatic : false })
            receiver = (target.DeclaringType.GetConstructor(Every, null, Type.EmptyTypes, null)
                        ?? throw new Unfit())
                           .Invoke(null);
        var before = Contents(arguments);
        object result;
        try
        {
            result = target is ConstructorInfo constructor ? constructor.Invoke(arguments)
                                                           : target.Invoke(receiver, arguments);
        }
        finally
        {
            var after = Contents(arguments);
            for (int i = 0; room > 0 && i < before.Count; i++)
                changed |= i >= after.Count || !Equals(before[i], after[i]);
        }
        // A later step must see what this one did to a list.
        for (int i = 0; i < given.Count; i++)
            if (given[i] is Variable variable) variable.Value = arguments[i];
        return result;
    }

    // With the last of them as one list, for a parameter such as `params int[] numbers`.
    static Items Packed(Items given, ParameterInfo[] parameters)
    {
        int last = parameters.Length - 1;
        bool isList = given.Count == last + 1 && ValueOf(given[last]) is IEnumerable and not string;
        if (isList || given.Count < last || !parameters[last].IsDefined(typeof(ParamArrayAttribute)))
            return given;
        Items all = new(), rest = new();
        all.AddRange(given.GetRange(0, last));
        rest.AddRange(given.GetRange(last, given.Count - last));
        all.Add(rest);
        return all;
    }

    // All that is in their collections, until there is no room. It runs none of the student's code.
    static ArrayList Contents(object[] arguments)
    {
        var found = new ArrayList();
        foreach (object each in arguments)
            if (each is IEnumerable and not string) AddContents(found, each);
        return found;
    }

    static void AddContents(ArrayList found, object value)
    {
        if (--room <= 0 || (value?.GetType().Assembly == program && value is not Array)) return;
        if (value is not(ICollection or IReadOnlyCollection<int> or IReadOnlyCollection<string>))
        {
            found.Add(value);
            return;
        }
        foreach (object item in (IEnumerable)value)
        {
            if (room <= 0) return;
            AddContents(found, item);
        }
        found.Add(null);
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
        bool isSmall = value is long and >= int.MinValue and <= int.MaxValue;
        if (isSmall && (type == typeof(int) || type == typeof(object))) return (int)(long)value;
        if (value is not ILiteral && type.IsInstanceOfType(value)) return value;
        if (value is string or char && !strict) return Text(value.ToString(), type);
        if (value is IDictionary pairs) return Map(pairs, type);
        return value is IEnumerable items and not string ? Collection(items, type)
                                                         : Number(value, type);
    }

    static object Text(string text, Type type) =>
        type == typeof(string)                     ? text
        : type == typeof(char[])                   ? text.ToCharArray()
        : type == typeof(char) && text.Length == 1 ? (object)text[0]
                                                   : throw new Unfit();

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

    static Type[] Inner(Type type) =>
        type.IsGenericType ? type.GetGenericArguments() : new[] { typeof(object) };

    static object Map(IDictionary pairs, Type type)
    {
        Type[] inner = Inner(type);
        var types = inner.Length == 2 ? inner : new[] { typeof(object), typeof(object) };
        var map =
            (IDictionary)Activator.CreateInstance(typeof(Dictionary<, >).MakeGenericType(types));
        foreach (DictionaryEntry pair in pairs)
            map[Converted(pair.Key, types[0])] = Converted(pair.Value, types[1]);
        return As(type, map);
    }

    static object Collection(IEnumerable value, Type type)
    {
        var items = new Items();
        foreach (object item in value) items.Add(item);
        return type.IsSZArray ? ArrayOf(items, type.GetElementType())
                              : Container(items, type, value is Members);
    }

    static Array ArrayOf(Items items, Type element)
    {
        var array = Array.CreateInstance(element, items.Count);
        for (int i = 0; i < items.Count; i++) array.SetValue(Converted(items[i], element), i);
        return array;
    }

    static object Container(Items items, Type type, bool isSet)
    {
        if (type.IsArray)
        {
            var element = type.GetElementType();
            return As(type, Grid((Array[])ArrayOf(items, element.MakeArrayType()), element));
        }
        Type[] inner = Inner(type);
        if (typeof(ITuple).IsAssignableFrom(type))
        {
            if (inner.Length != items.Count) throw new Unfit();
            for (int i = 0; i < inner.Length; i++) items[i] = Converted(items[i], inner[i]);
            return Activator.CreateInstance(type, items.ToArray());
        }
        var usual = (isSet ? typeof(HashSet<>) : typeof(List<>)).MakeGenericType(inner[0]);
        return As(type, Activator.CreateInstance(usual, new object[] { ArrayOf(items, inner[0]) }));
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

    static string Written(object value, int depth = 0) =>
        value is int or long                            ? value.ToString()
        : value is Array { Rank : 1 } row && depth < MostDepth ? "[" + Joined(row, depth) + "]"
                                                        : WrittenInFull(ValueOf(value), depth);

    static string Joined(Array row, int depth)
    {
        var parts = new string[row.Length];
        for (int i = 0; i < parts.Length; i++) parts[i] = Written(row.GetValue(i), depth + 1);
        return string.Join(", ", parts);
    }

    static string WrittenInFull(object value, int depth)
    {
        var parts = new List<string>();
        if (depth >= MostDepth && value is IEnumerable and not string or ITuple)
            throw new Problem("depth");
        switch (value)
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
            || value.GetType().Assembly != program:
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
        if (isNumber && value.ToString().Length > MostDigits) throw new Problem("digits");
        return isNumber ? value.ToString() : "<" + value?.GetType().Name + " object>";
    }
}
