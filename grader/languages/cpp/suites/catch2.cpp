// A listener that reports the results of Catch2, version 2 or 3. The command line includes it.
#include <string>
#include <vector>

#include "events.h"

namespace {

#if CATCH_VERSION_MAJOR >= 3
using Listener = Catch::EventListenerBase;
using Handled = void;
#else
using Listener = Catch::TestEventListenerBase;
using Handled = bool;
#endif

struct Nothing : Catch::ITestInvoker {
  void invoke() const override {}
};

std::string name_of(const Catch::TestCaseInfo &test) {
  std::string fixture(test.className);
  return fixture.empty() ? test.name : fixture + "." + test.name;
}

bool is_wanted(const Catch::TestCaseInfo &test) {
  return kata_wants(test.lineInfo.file, name_of(test).c_str());
}

void note(const std::string &text) { kata_add_message((text + "\n").c_str()); }

class Reporter : public Listener {
 public:
  using Listener::Listener;

  // A filter would not do, because the suite's own `main` may set one.
  void testRunStarting(const Catch::TestRunInfo &) override {
    for (const auto &test : Catch::getAllTestCasesSorted(*m_config)) {
      if (is_wanted(test.getTestCaseInfo())) continue;
#if CATCH_VERSION_MAJOR >= 3
      static Nothing nothing;
      const_cast<Catch::TestCaseHandle &>(test).m_invoker = &nothing;
#else
      const_cast<Catch::TestCase &>(test).test.reset(new Nothing);
#endif
    }
  }

  void testCaseStarting(const Catch::TestCaseInfo &test) override {
    has_thrown = false;
    if (is_wanted(test)) kata_start(test.lineInfo.file, test.lineInfo.line, name_of(test).c_str());
  }

  void sectionStarting(const Catch::SectionInfo &section) override {
    sections.push_back(section.name);
  }

  void sectionEnded(const Catch::SectionStats &) override {
    if (!sections.empty()) sections.pop_back();
  }

  Handled assertionEnded(const Catch::AssertionStats &stats) override {
    const Catch::AssertionResult &result = stats.assertionResult;
    has_crashed |= result.getResultType() == Catch::ResultWas::FatalErrorCondition;
    if (!result.isOk()) describe(stats);
    return Handled(true);
  }

  // After a crash the framework ends the test and the run, and only then dies of the signal.
  void testCaseEnded(const Catch::TestCaseStats &stats) override {
    const Catch::Counts &counts = stats.totals.testCases;
    if (has_crashed) return;
    if (counts.failed) return kata_end(has_thrown ? "error" : "failed");
    kata_end(counts.passed || counts.failedButOk ? "passed" : "skipped");
  }

  void testRunEnded(const Catch::TestRunStats &) override { kata_finish(); }

 private:
  std::vector<std::string> sections;  // The first is the test itself.
  bool has_thrown = false, has_crashed = false;

  // In the words of the framework's own report.
  void describe(const Catch::AssertionStats &stats) {
    const Catch::AssertionResult &result = stats.assertionResult;
    bool threw = result.getResultType() == Catch::ResultWas::ThrewException;
    has_thrown |= threw;
    kata_place(result.getSourceInfo().file, result.getSourceInfo().line);
    for (size_t i = 1; i < sections.size(); i++) note(sections[i]);
    if (result.hasExpression()) note(result.getExpressionInMacro());
    if (result.hasExpandedExpression()) note("with expansion:\n  " + result.getExpandedExpression());
    if (result.getResultType() == Catch::ResultWas::DidntThrowException)
      note("because no exception was thrown where one was expected");
    if (threw) note("due to unexpected exception with message:");
    for (const auto &info : stats.infoMessages) note("  " + info.message);
    bool is_told = !stats.infoMessages.empty() && result.hasMessage() &&
                   stats.infoMessages.back().message == std::string(result.getMessage());
    if (result.hasMessage() && !is_told) note("  " + std::string(result.getMessage()));
  }
};

}  // namespace

CATCH_REGISTER_LISTENER(Reporter)
