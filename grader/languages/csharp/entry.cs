namespace KataCalls
{
static class Entry
{
    // Guarded code calls these three. Calls.cs sets the fields.
    public static System.Func<string, bool> OnBegin;
    public static System.Collections.Hashtable Offered;

    public static bool Begin(string id) => OnBegin(id);

    public static T End<T>(T value)
    {
        OnBegin("");
        return value;
    }

    public static void Offer(string name, System.Delegate function) => Offered[name] = function;

    // A program needs some entry point, and the compiler prefers any other kind to this.
#if !HAS_ASYNC_MAIN
    static async System.Threading.Tasks.Task Main() {}
#endif
}
}
