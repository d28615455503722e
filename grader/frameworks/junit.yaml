name: JUnit
adapter: junit:JUnit
languages: java
installer: junit
recognise: >-
  (?m)^(?![ \t]*(//|/?\*)).*(@([\w.]+\.)?((Parameterized|Repeated)?Test|TestFactory|TestTemplate|Theory|RunWith)\b|\bextends\s+(junit\.framework\.)?TestCase\b)
summary: 'Tests run: .{0,60}Failures: |\bOK \(.{0,60} tests?\)|tests successful +\]|BUILD SUCCESS'
extra_seconds: 3
extra_mb: 96
# AssertJ writes an unexpected exception's whole stack into its message.
noise: '^\s+at \S+\(.*\)$|^\s+\.\.\.(\(\d+ remaining| \d+ more)'
tools:
  # A suite needs only those that it imports and the kata does not supply. They make up `{jars}`.
  find:
    junit4:
      - /usr/share/java/junit4.jar
      - &standalone "~/.m2/repository/org/junit/platform/junit-platform-console-standalone/1.*/*[0-9].jar"
    hamcrest: [/usr/share/java/hamcrest-core.jar, *standalone]
    matchers:
      - /usr/share/java/hamcrest-library.jar
      - "~/.m2/repository/org/hamcrest/hamcrest/*/*[0-9].jar"
    launcher: [/usr/share/java/junit-platform-launcher.jar, *standalone]
    jupiter: [/usr/share/java/junit-jupiter-engine.jar, *standalone]
    api: [/usr/share/java/junit-jupiter-api.jar, *standalone]
    params: [/usr/share/java/junit-jupiter-params.jar, *standalone]
    engine: [/usr/share/java/junit-platform-engine.jar, *standalone]
    commons: [/usr/share/java/junit-platform-commons.jar, *standalone]
    opentest4j: [/usr/share/java/opentest4j.jar, *standalone]
    apiguardian: [/usr/share/java/apiguardian-api.jar, *standalone]
    univocity: [/usr/share/java/univocity-parsers.jar, *standalone]
    assertj:
      - /usr/share/java/assertj-core.jar
      - "~/.m2/repository/org/assertj/assertj-core/3.*/*[0-9].jar"
    bytebuddy:
      - /usr/share/java/byte-buddy.jar
      - "~/.m2/repository/net/bytebuddy/byte-buddy/*/*[0-9].jar"
  prepare:
    - >-
      javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -d .driver
      .driver/junit/Builder.java .driver/junit/Canaries.java .driver/junit/Entry.java
      .driver/junit/Equality.java .driver/junit/EqualsHooks.java
      .driver/junit/Javac.java .driver/junit/Prepare.java .driver/junit/Report.java
      .driver/junit/Runner.java .driver/junit/StandIns.java
    - java -XX:+UseSerialGC -XX:-UsePerfData -cp .driver kata.junit.Prepare {archived}
  build: >-
    java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xmx1g -Xss16m -Xlog:disable
    -XX:SharedArchiveFile=.driver/junit.jsa -Dfile.encoding=UTF-8 -Duser.language=en
    -cp {build_path} kata.junit.Builder {jars}
  # Maven and Gradle both switch `assert` on.
  run: >-
    java -ea -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:ActiveProcessorCount=2
    -Xmx{memory-168}m -Xmn24m -Xss{stack}k -XX:-UsePerfData -Xlog:disable
    -XX:SharedArchiveFile={dir}/.driver/junit.jsa -XX:Tier3InvocationThreshold=2000
    -XX:Tier3MinInvocationThreshold=1000 -XX:Tier3CompileThreshold=15000
    -XX:-OmitStackTraceInFastThrow -XX:+DisableAttachMechanism -Duser.language=en
    -Dfile.encoding=UTF-8 -Djava.io.tmpdir={scratch} -Djava.awt.headless=true
    -cp {run_path} kata.junit.Runner {dir}/.suite/index {drivers}
  copy:
    .driver/junit/Builder.java: languages/java/junit/Builder.java
    .driver/junit/Canaries.java: languages/java/junit/Canaries.java
    .driver/junit/Entry.java: languages/java/junit/Entry.java
    .driver/junit/Equality.java: languages/java/junit/Equality.java
    .driver/junit/EqualsHooks.java: languages/java/junit/EqualsHooks.java
    .driver/junit/JUnit4.java: languages/java/junit/JUnit4.java
    .driver/junit/JUnit5.java: languages/java/junit/JUnit5.java
    .driver/junit/Javac.java: languages/java/junit/Javac.java
    .driver/junit/Prepare.java: languages/java/junit/Prepare.java
    .driver/junit/Report.java: languages/java/junit/Report.java
    .driver/junit/Runner.java: languages/java/junit/Runner.java
    .driver/junit/SkipDynamic.java: languages/java/junit/SkipDynamic.java
    .driver/junit/SkipRun.java: languages/java/junit/SkipRun.java
    .driver/junit/StandIns.java: languages/java/junit/StandIns.java
  install:
    linux: sudo apt-get install junit4 junit5 libhamcrest-java libassertj-core-java libbyte-buddy-java
    macos: &with_maven >-
      install Maven, and run `mvn dependency:get -Dartifact=NAME` for each of
      org.junit.platform:junit-platform-console-standalone:1.10.2,
      org.assertj:assertj-core:3.25.3 and org.hamcrest:hamcrest:2.2
    windows: *with_maven
self_test:
  FiveTest.java: |
    class FiveTest {
      @org.junit.jupiter.api.Test void sum() {
        org.assertj.core.api.Assertions.assertThat(1 + 1).isEqualTo(2);
      }
    }
  FourTest.java: |
    public class FourTest {
      @org.junit.Test public void sum() {
        org.hamcrest.MatcherAssert.assertThat(1 + 1, org.hamcrest.Matchers.is(2));
      }
    }
