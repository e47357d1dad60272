package org.nifigovern.sandbox.command;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nifigovern.sandbox.AvroPeople;
import org.nifigovern.sandbox.Await;

class ApplyIT {
    private static final String POLICY =
            "{version: 1, name: people, columns: {name: {mask: redact}, ssn: exclude}, unlisted: keep}";

    @TempDir
    Path folder;

    private Terminal terminal;

    @BeforeEach
    void openTerminal() throws IOException {
        terminal = new Terminal(folder);
        terminal.write("policy.yaml", POLICY);
    }

    @AfterEach
    void nothingIsLeftBehind() {
        assertThat(terminal.leftovers()).isEmpty();
    }

    @Test
    void governsCsvWithEveryOptionAndAwkwardNames() throws IOException {
        terminal.write("#{p} ${q}.yaml", POLICY + """

                ---
                version: 1
                name: orders
                description: Neither #{this} nor ${that} is a reference.
                rows:
                  large: total > 100 AND day >= '2024-02-01' AND tenant = attribute('tenant')
                columns:
                  card:
                    mask: "replace_with('#{card} ##{x}')"
                unlisted: keep
                """);
        byte[] orders = """
                exported;by;our;shop;today
                zip;card;total;day;tenant
                02134;4111;1,234;01/03/2024;${é}
                00501;4222;1.234;01/03/2024;${é}
                10001;4333;1.234;03/01/2024;${é}
                """.getBytes(ISO_8859_1);
        Path file = Files.write(folder.resolve("@${a} #{b}.CSV"), orders);
        terminal.export("LC_ALL", "C");

        Terminal.Outcome outcome = terminal.run(
                "apply",
                "#{p} ${q}.yaml",
                "@${a} #{b}.CSV",
                "--policy-name=orders",
                "--date-order=day-first",
                "--decimal-mark=Comma",
                "--attribute",
                "tenant=${é}",
                "--value-separator=;",
                "--header-line=2",
                "--character-set=ISO-8859-1",
                "--skip-empty-rows=true",
                "--heap=400m");

        assertThat(outcome.errors()).contains("3 rows read, 2 filtered out, 1 kept");
        assertThat(outcome.output())
                .isEqualTo("zip,card,total,day,tenant\n00501,#{card} ##{x},1.234,01/03/2024,${é}\n");
        assertThat(outcome.status()).isZero();
        assertThat(file).hasBinaryContent(orders);
    }

    @Test
    void saysHowManyFormulasItEscapedUnlessToldToLeaveThem() throws IOException {
        terminal.write("sheet.csv", "name,ssn,note\nAda,1,=A1\nBo,2,@home\nCy,3,-5\n");

        Terminal.Outcome guarded = terminal.run("apply", "policy.yaml", "sheet.csv");
        assertThat(guarded.output()).isEqualTo("name,note\n***,'=A1\n**,'@home\n**,-5\n");
        assertThat(guarded.errors()).contains("in front of 2 cells", "--no-escape-formulas");

        Terminal.Outcome plain = terminal.run("apply", "policy.yaml", "sheet.csv", "--no-escape-formulas");
        assertThat(plain.output()).isEqualTo("name,note\n***,=A1\n**,@home\n**,-5\n");
        assertThat(plain.errors()).doesNotContain("formula");
    }

    @Test
    void anEmptyFileGivesAnEmptyResult() throws IOException {
        terminal.write("empty.csv", "");

        Terminal.Outcome outcome = terminal.run("apply", "policy.yaml", "empty.csv");

        assertThat(outcome.errors()).contains("0 rows read");
        assertThat(outcome.output()).isEmpty();
        assertThat(outcome.status()).isZero();
    }

    @Test
    void takesTheMaskingKeyFromTheEnvironmentAndNeverShowsIt() throws IOException {
        String key = "example-key-0123456789-abcdefghijk";
        terminal.write("keyed.yaml", "{version: 1, name: keyed, columns: {id: {mask: hash(16)}}, unlisted: keep}");
        terminal.write("ids.csv", "id,n\n42,1\n42,2\n");
        terminal.export(Settings.KEY_VARIABLE, key);

        Terminal.Outcome outcome = terminal.run("apply", "keyed.yaml", "ids.csv");

        assertThat(outcome.output()).isEqualTo("id,n\necda1d73f6f70ba5,1\necda1d73f6f70ba5,2\n");
        assertThat(outcome.errors()).doesNotContain(key);
    }

    @Test
    void governsJson() throws IOException {
        terminal.write("people.json", "[{\"n\":1.10,\"name\":\"Ada\",\"ssn\":1},{\"name\":\"Bo\",\"ssn\":2}]");

        assertThat(terminal.run("apply", "policy.yaml", "people.json").output())
                .isEqualTo("[{\"n\":1.10,\"name\":\"***\"},{\"name\":\"**\"}]");
    }

    @Test
    void governsJsonLines() throws IOException {
        terminal.write("people.jsonl", "{\"name\":\"Ada\",\"ssn\":1}\n{\"name\":\"Bo\",\"ssn\":2}\n");

        assertThat(terminal.run("apply", "policy.yaml", "people.jsonl").output())
                .isEqualTo("{\"name\":\"***\"}\n{\"name\":\"**\"}\n");
    }

    @Test
    void governsAvro() throws IOException {
        Files.write(folder.resolve("people.avro"), AvroPeople.file());

        assertThat(AvroPeople.read(Files.newInputStream(
                        terminal.run("apply", "policy.yaml", "people.avro").file())))
                .containsExactly("{\"id\": 1, \"name\": \"***\"}", "{\"id\": 2, \"name\": \"**\"}");
    }

    @Test
    void printsNothingForAFileThatFailsAndNamesTheOptionThatHelps() throws IOException {
        terminal.write("policy.yaml", "{version: 1, name: recent, rows: {recent: day > '2024-01-01'}, unlisted: keep}");
        terminal.write("days.csv", "id,day\n1,2024-05-05\n2,03/04/2024\n");

        Terminal.Outcome outcome = terminal.run("apply", "policy.yaml", "days.csv");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.output()).isEmpty();
        assertThat(outcome.errors())
                .contains("ambiguous-value", "Date Order", "--date-order")
                .doesNotContain("03/04/2024");
    }

    @ParameterizedTest
    @CsvSource({"maks, long-enough-0123456789-0123456789, Did you mean \"mask\"", "mask, too-short, GOVERN_MASKING_KEY"
    })
    void explainsAnInvalidPolicyOrKeyWithoutShowingTheKey(String word, String key, String told) throws IOException {
        terminal.write("policy.yaml", POLICY.replace("mask", word));
        terminal.write("people.csv", "name,ssn\nAda,1\n");
        terminal.export(Settings.KEY_VARIABLE, key);

        Terminal.Outcome outcome = terminal.run("apply", "policy.yaml", "people.csv");

        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.output()).isEmpty();
        assertThat(outcome.errors()).contains(told).doesNotContain(key, "validated against", "\tat ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apply policy.yaml absent.csv                    | 1 | Cannot read absent.csv
            apply absent.yaml people.json                   | 1 | Cannot read the policy absent.yaml
            apply people.json policy.yaml                   | 1 | must end in .csv, .json, .jsonl or .avro
            apply policy.yaml people.json --header-line=2   | 1 | Only a CSV file has a Header Line
            apply policy.yaml people.json --date-order=dmy  | 1 | --date-order takes day-first or month-first
            apply policy.yaml                               | 2 | FILE
            aply                                            | 2 | ./govern help
            """)
    void refusesAWrongCommandWithoutStartingNiFi(String command, int status, String message) throws IOException {
        terminal.write("people.json", "[]");

        Terminal.Outcome outcome = terminal.run(command.split(" "));

        assertThat(outcome.status()).isEqualTo(status);
        assertThat(outcome.output()).isEmpty();
        assertThat(outcome.errors()).contains(message).doesNotContain("Starting NiFi");
    }

    @Test
    void failsWhenItsReaderGoesAway() throws IOException {
        terminal.write("people.csv", "name,ssn\n" + "Ada,1\n".repeat(200_000));
        Process apply = terminal.start("apply", "policy.yaml", "people.csv");

        try (InputStream output = apply.getInputStream()) {
            assertThat(new String(output.readNBytes(9), UTF_8)).isEqualTo("name\n***\n");
        }

        assertThat(apply.onExit().join().exitValue()).isEqualTo(1);
        assertThat(terminal.errors()).contains("not written in full");
    }

    @Test
    void cleansUpEvenWhenKilledOutright() throws IOException {
        terminal.write("people.csv", "name,ssn\nAda,1\n");
        Process apply = terminal.start("apply", "policy.yaml", "people.csv");
        Await.until(
                "NiFi's process",
                () -> terminal.leftovers().stream().anyMatch(line -> line.endsWith("org.apache.nifi.NiFi")));

        apply.destroyForcibly();

        Await.until("the clean-up", () -> terminal.leftovers().isEmpty());
    }
}
