// A program needs some entry point, and the compiler prefers any other kind to this.
#if !HAS_ASYNC_MAIN
namespace KataCalls
{
static class Entry
{
    static async System.Threading.Tasks.Task Main() {}
}
}
#endif
