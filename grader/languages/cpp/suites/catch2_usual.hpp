// What a test for version 2 includes, whichever version is installed.
#include KATA_CATCH
#if CATCH_VERSION_MAJOR >= 3
using Catch::Approx;
namespace Catch { using namespace Matchers; }
#endif
