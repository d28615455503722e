// The host of a C# program's mutants. See explain/source/mutants/batch.py.
global using KataMutants = KataHost.Mutants;

// The runtime calls this before the program's own start.
static class StartupHook
{
    public static void Initialize() => KataMutants.Serve();
}

// With its own namespace and `using` lines, it sees no class of the student's in place of .NET's.
namespace KataHost
{
using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Text;

static class Mutants
{
    const int Crash = 256, Loop = 257, MostSites = 4096, MostBytes = 1 << 18;
    public static readonly int[] on = new int[MostSites]; // The edit that is on at each site, or 0.
    public static int[] words = {};
    public static Stream input, output;
    static readonly StringBuilder notes = new();
    static readonly Dictionary<int, long> turns = new();
    static long steps = long.MaxValue, taken;
    static int? exitStatus;
    static BinaryReader batch;
    static Stream replies;

    public static void note(string text)
    {
        if (notes.Length < MostBytes) notes.Append(text);
    }

    public static void turn(int loop)
    {
        if (++taken <= steps / 2) return;
        turns[loop] = turns.GetValueOrDefault(loop) + 1;
        if (taken > steps) throw new OperationCanceledException();
    }

    public static void exit(int status)
    {
        exitStatus ??= status & 255;
        throw new OperationCanceledException();
    }

    sealed class Output : MemoryStream
    {
        public override void Write(byte[] bytes, int start, int size)
        {
            if (Length < MostBytes && exitStatus == null) base.Write(bytes, start, size);
        }

        protected override void Dispose(bool isDisposing) {}
    }

    // Gives a line at a time, and notes how much had been printed by then.
    sealed class Typed : MemoryStream
    {
        readonly byte[] text;
        readonly ArrayList reads;
        long lineEnd;
        bool hasEnded;

        public Typed(byte[] text, ArrayList reads) : base(text) =>
            (this.text, this.reads) = (text, reads);

        public override int Read(byte[] into, int start, int size)
        {
            if (Position == lineEnd && !hasEnded)
            {
                reads.Add(output.Length);
                hasEnded = Position == text.Length;
                while (lineEnd < text.Length && text[lineEnd++] != '\n') continue;
            }
            return base.Read(into, start, (int)Math.Min(size, lineEnd - Position));
        }
    }

    sealed class Input
    {
        public readonly bool IsTyped = Number() > 0;
        public readonly byte[] Stdin = Content();
        public readonly string[] Args = Many(Text);
        public readonly (string Name, byte[] Content)[] Files = Many(() => (Text(), Content()));
        public readonly string[] Collect = Many(Text);
    }

    static long Number()
    {
        long value = 0, sign = 1;
        for (int next; (next = batch.ReadByte()) != ' ';)
            if (next == '-') sign = -1;
            else value = 10 * value + next - '0';
        return sign * value;
    }

    static byte[] Content() => batch.ReadBytes((int)Number());

    static string Text() => Encoding.UTF8.GetString(Content());

    static T[] Many<T>(Func<T> read)
    {
        var items = new T[Number()];
        for (int n = 0; n < items.Length; n++) items[n] = read();
        return items;
    }

    static void Put(long number) => replies.Write(Encoding.UTF8.GetBytes(number + " "));

    static void Put(byte[] content)
    {
        Put(content.Length);
        replies.Write(content);
    }

    // Loading an assembly again would mean compiling it again, so its static fields are set again.
    static unsafe void Reset(Type type)
    {
        bool isOurs = type == typeof(Mutants) || type.DeclaringType == typeof(Mutants);
        if (isOurs || type.IsEnum || type.ContainsGenericParameters || type.Name.StartsWith('<')) return;
        foreach (var field in type.GetFields(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic))
            if (!field.IsInitOnly && !field.IsLiteral) field.SetValue(null, null);
        if (type.TypeInitializer is { } initialiser)
            ((delegate*<void>)initialiser.MethodHandle.GetFunctionPointer())();
    }

    static int Run(string[] args, bool isFirst)
    {
        Assembly start = Assembly.GetEntryAssembly(), own = typeof(Mutants).Assembly;
        try
        {
            foreach (var assembly in start == own ? new[] { own } : new[] { own, start })
                foreach (var type in assembly.GetTypes())
                    if (!isFirst) Reset(type);
            object[] given = start.EntryPoint.GetParameters().Length > 0 ? new object[] { args } : null;
            return start.EntryPoint.Invoke(null, given) is int status ? status & 255 : 0;
        }
        catch (Exception)
        {
            return Crash;
        }
    }

    static void Reply(Input given, int ending, ArrayList reads)
    {
        var loops = new StringBuilder();
        foreach (var (loop, count) in turns) loops.Append($"{loop} {count}\n");
        Put(taken > steps ? Loop : exitStatus ?? ending);
        Put(taken);
        Put(taken > steps ? Encoding.UTF8.GetBytes(loops.ToString()) : ((Output)output).ToArray());
        Put(Encoding.UTF8.GetBytes(notes.ToString()));
        Put(reads.Count);
        foreach (long each in reads) Put(each);
        foreach (string name in given.Collect)
        {
            Put(File.Exists(name) ? 1 : 0);
            if (!File.Exists(name)) continue;
            Put(File.ReadAllBytes(name));
            File.Delete(name);
        }
        foreach (var (name, _) in given.Files) File.Delete(name);
        replies.Flush();
    }

    static void Begin(Input given, ArrayList reads)
    {
        (steps, taken, exitStatus) = (Number(), 0, null);
        words = Many(() => (int)Number());
        Array.Clear(on);
        for (long n = Number(); n > 0; n--) on[Number()] = (int)Number();
        notes.Clear();
        turns.Clear();
        foreach (var (name, content) in given.Files)
        {
            new FileInfo(name).Directory.Create();
            File.WriteAllBytes(name, content);
        }
        input = given.IsTyped ? new Typed(given.Stdin, reads) : new MemoryStream(given.Stdin);
        output = new Output();
        Console.SetIn(new StreamReader(input));
        Console.SetOut(new StreamWriter(output) { AutoFlush = true });
        AppContext.SetData("kata.streams", new[] { input, output, Stream.Null }); // For Calls.cs.
    }

    public static void Serve()
    {
        batch = new BinaryReader(File.OpenRead(Environment.GetEnvironmentVariable("KATA_BATCH")));
        replies = File.Create(Environment.GetEnvironmentVariable("KATA_REPLIES"));
        Console.SetError(TextWriter.Null);
        AppContext.SetData("kata.exit", (Action<int>)exit);
        Number();
        Input[] inputs = Many(() => new Input());
        string[] own = Environment.GetCommandLineArgs()[1..];
        for (long n = 0, count = Number(); n < count; n++)
        {
            Input given = inputs[Number()];
            var reads = new ArrayList();
            Begin(given, reads);
            Reply(given, Run(own.Concat(given.Args).ToArray(), n == 0), reads);
        }
        Environment.Exit(0);
    }
}
}
