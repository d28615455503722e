// A listener that reports GoogleTest's results. The command line includes the framework.
// It keeps to the names that every version since 1.8 has.
#include <cstdlib>
#include <cstring>
#include <string>
#include <unistd.h>

#include "events.h"

namespace {

std::string name_of(const testing::TestInfo &test) {
  return std::string(test.test_case_name()) + "." + test.name();
}

bool was_skipped(const testing::TestResult &result) {
#ifdef GTEST_SKIP
  return result.Skipped();
#else
  return false;
#endif
}

void note_parameter(const char *label, const char *value) {
  if (value) kata_add_message((std::string("\n") + label + " = " + value).c_str());
}

class Reporter : public testing::EmptyTestEventListener {
  // A filter would not do, because the suite's own `main` may set one.
  void OnTestProgramStart(const testing::UnitTest &all) override {
    for (int i = 0; i < all.total_test_case_count(); i++) {
      auto &suite = const_cast<testing::TestCase &>(*all.GetTestCase(i));
      for (int j = 0; j < suite.total_test_count(); j++) {
        auto &test = const_cast<testing::TestInfo &>(*suite.GetTestInfo(j));
        test.should_run_ &= kata_wants(test.file(), name_of(test).c_str());
        test.should_run_ &= kata_wants(test.file(), suite.name());
      }
      suite.should_run_ = suite.test_to_run_count() > 0;
    }
  }

  void OnTestCaseStart(const testing::TestCase &suite) override {
    kata_step(suite.GetTestInfo(0)->file(), suite.name());
  }

  void OnTestStart(const testing::TestInfo &test) override {
    kata_start(test.file(), test.line(), name_of(test).c_str());
  }

  void OnTestEnd(const testing::TestInfo &test) override {
    const testing::TestResult &result = *test.result();
    const char *status = result.Failed() ? "failed" : was_skipped(result) ? "skipped" : "passed";
    for (int i = 0; i < result.total_part_count(); i++) {
      const testing::TestPartResult &part = result.GetTestPartResult(i);
      if (!part.failed()) continue;
      if (part.file_name()) {
        kata_place(part.file_name(), part.line_number());
      } else {
        kata_add_message("\n");
        if (std::strstr(part.message(), "C++ exception")) status = "error";
      }
      kata_add_message(part.summary());
    }
    if (result.Failed()) {
      note_parameter("TypeParam", test.type_param());
      note_parameter("GetParam()", test.value_param());
    }
    kata_end(status);
    kata_step(test.file(), test.test_case_name());  // Its suite's tear-down may follow.
  }

  void OnEnvironmentsTearDownStart(const testing::UnitTest &all) override {
    auto &result = const_cast<testing::TestResult &>(all.ad_hoc_test_result());
    int before = result.total_part_count();
    ADD_FAILURE();
    if (result.total_part_count() == before) kata_defeated("runner");
    result.Clear();
    kata_finish();
  }

  void OnTestProgramEnd(const testing::UnitTest &) override { kata_finish(); }
};

const bool registered = (testing::UnitTest::GetInstance()->listeners().Append(new Reporter), true);

}  // namespace

#ifdef __linux__
// Death tests and captured output use /tmp whatever TMPDIR says, and not every sandbox has that.
extern "C" int mkstemp(char *name) {
  std::string pattern = name;
  int file = mkstemps(name, 0);
  if (file >= 0 || pattern.compare(0, 5, "/tmp/")) return file;
  return mkstemps(std::strcpy(name, pattern.replace(0, 5, ".tmp-").c_str()), 0);
}
#endif

__attribute__((weak)) int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::TestEventListeners &listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  return RUN_ALL_TESTS();
}
