// Jest's reporter. It tells of files that could not be loaded; jest_runner.cjs tells of tests.
const { emit, nameOf, exception, checkFiles } = require("./harness.cjs");

module.exports = class {
  onTestFileStart() {
    emit({ event: "step" });
    checkFiles();
  }

  onTestFileResult(test, { testExecError: error, testResults }) {
    if (!error || testResults.length) return;
    const name = /^\w*Error(?=: )/m.exec(error.stack)?.[0] ?? "Error";
    const fields = exception({ name, message: error.message.replace(/^\w*Error: /, ""), stack: error.stack ?? "" });
    emit({ event: "broken", file: nameOf(test.path), ...fields });
  }
};
