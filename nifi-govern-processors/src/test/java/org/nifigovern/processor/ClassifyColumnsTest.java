package org.nifigovern.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.controller.ControllerService;
import org.apache.nifi.csv.CSVReader;
import org.apache.nifi.processor.Processor;
import org.apache.nifi.reporting.InitializationException;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nifigovern.classify.Classifier;
import org.nifigovern.classify.Draft;
import org.nifigovern.format.csv.VerbatimCSVReader;
import org.nifigovern.format.csv.VerbatimCSVWriter;
import org.nifigovern.format.json.VerbatimJsonReader;
import org.nifigovern.format.json.VerbatimJsonWriter;
import org.nifigovern.value.Column;
import org.nifigovern.value.Row;
import org.nifigovern.value.Shape;
import org.nifigovern.value.Type;

class ClassifyColumnsTest {
    private static final String CUSTOMERS = """
            id,First Name,contact,dob,password,email_verified,remarks,mobile
            1,Ann,ann@example.com,03/01/1984,hunter2,true,call 202-555-0143 after six,2025550143
            2,Bob,bob@example.org,N/A,sesame,false,fine,2025550144
            """;

    private static TestRunner runner(Processor processor, ControllerService reader) throws InitializationException {
        TestRunner runner = TestRunners.newTestRunner(processor);
        use(runner, "Record Reader", reader);
        return runner;
    }

    private static void use(TestRunner runner, String property, ControllerService service)
            throws InitializationException {
        runner.addControllerService(property, service);
        runner.enableControllerService(service);
        runner.setProperty(property, property);
    }

    private static ControllerService readerOf(String content) {
        return content.startsWith("[") ? new VerbatimJsonReader() : new VerbatimCSVReader();
    }

    private static TestRunner classified(String content) throws InitializationException {
        TestRunner runner = runner(new ClassifyColumns(), readerOf(content));
        runner.enqueue(content);
        runner.run();
        return runner;
    }

    private static MockFlowFile only(TestRunner runner, String relationship) {
        assertThat(runner.getFlowFilesForRelationship(relationship))
                .as(() -> runner.getLogger().getErrorMessages().stream()
                        .map(message -> Arrays.toString(message.getArgs()))
                        .toList()
                        .toString())
                .hasSize(1);
        return runner.getFlowFilesForRelationship(relationship).getFirst();
    }

    private static String draft(String content) throws InitializationException {
        return only(classified(content), "policy").getContent();
    }

    private static TestRunner governed(String policy, String content) throws InitializationException {
        TestRunner runner = runner(new GovernRecord(), readerOf(content));
        use(runner, "Record Writer", content.startsWith("[") ? new VerbatimJsonWriter() : new VerbatimCSVWriter());
        runner.setProperty("Policy", policy);
        runner.enqueue(content);
        runner.run();
        return runner;
    }

    private static String governedByItsDraft(String content) throws InitializationException {
        return only(governed(draft(content), content), "success").getContent();
    }

    @Test
    void passesTheContentOnAndDraftsFromNamesAndValues() throws Exception {
        TestRunner runner = classified(CUSTOMERS);

        MockFlowFile passed = only(runner, "success");
        passed.assertContentEquals(CUSTOMERS);
        passed.assertAttributeEquals("govern.findings.count", "6");
        assertThat(passed.getAttribute("govern.findings"))
                .contains(
                        "{\"column\":\"contact\",\"values\":2,\"kinds\":[{\"kind\":\"email\",\"byName\":false,\"matches\":2}]}");
        assertThat(only(runner, "policy").getContent()).endsWith("""
                columns:
                  id: allow
                  First Name:  # person_name by its name
                    mask: redact
                  contact:  # email in 2 of 2 values
                    mask: email
                  dob:  # birth_date by its name
                    mask: redact
                  password: exclude  # secret by its name
                  email_verified: allow
                  remarks:  # phone in 1 of 2 values
                    mask: scrub
                  mobile:  # phone in 2 of 2 values
                    mask: redact
                # What happens to a column that is not listed above.
                unlisted: fail
                """);
    }

    @Test
    void theDraftGovernsItsFileAndFailsOnANewColumn() throws Exception {
        assertThat(governedByItsDraft(CUSTOMERS))
                .contains("1,***,a****@example.com,**********,true,call <PHONE> after six,**********\n");
        only(governed(draft("id,city\n1,Lyon\n"), "id,city,more\n1,Lyon,x\n"), "failure")
                .assertAttributeEquals("govern.error.code", "unlisted-column");
    }

    @Test
    void reachesIntoRecordsAndLists() throws Exception {
        String json = """
                [{"id":1,"card":{"number":4111111111111111,"brand":"V"},"kids":[{"ssn":"078-05-1120","age":3}],"address":{"city":"Lyon"}},
                 {"id":2,"card":{"number":5555555555554444,"brand":"M"},"kids":[],"either":"x"},
                 {"id":3,"card":null,"kids":[],"either":{"to":"ann@example.com"},"none":{}}]""";

        assertThat(draft(json)).contains("card.number:", "kids.age: allow", "address.city?:");
        assertThat(governedByItsDraft(json))
                .contains("************1111", "\"brand\":\"V\"", "\"age\":3")
                .doesNotContain("078", "Lyon", "ann@");
    }

    @Test
    void draftsForColumnsOfAnyName() throws Exception {
        Random random = new Random(4);
        String[] pieces = "a|A|b|.|,|\\\"|'|#|${|#{|}|\\n|\\t| |?|/|[*]|*|: |-|_|\\\\|é|😀|regex(|null|~|&|!|\\ufeff"
                .split("\\|", -1);
        List<String> values = List.of("\"ann@example.com\"", "4111111111111111", "\"see 192.0.2.44 now\"", "7");
        for (int round = 0; round < 150; round++) {
            Supplier<String> name = () -> random.ints(random.nextInt(4), 0, pieces.length)
                    .mapToObj(piece -> pieces[piece])
                    .collect(Collectors.joining());
            String fields = Stream.generate(name)
                    .distinct()
                    .limit(8)
                    .map(each -> {
                        String value = values.get(random.nextInt(values.size()));
                        return "\"" + each + "\":"
                                + (random.nextInt(3) > 0 ? value : "{\"" + name.get() + "\":" + value + "}");
                    })
                    .collect(Collectors.joining(","));
            String json = "[{\"id\":1," + fields + "},{\"id\":2" + (round % 2 == 0 ? "," + fields : "") + "}]";

            assertThat(draft(json)).as(json).doesNotContain("#{", "${").endsWith("unlisted: fail\n");
            assertThat(governedByItsDraft(json)).as(json).doesNotContain("ann@", "41111111", "192.0");
        }
    }

    @Test
    void redactsWhereOneSelectorReachesTwoColumns() throws Exception {
        assertThat(governedByItsDraft("[{\"a.b\":\"a@example.com\",\"a\":{\"b\":4111111111111111}}]"))
                .contains("\"a.b\":\"*************\"", "\"b\":\"****************\"");
    }

    @Test
    void masksSecretsWhereExcludingThemWouldLeaveNothing() throws Exception {
        assertThat(governedByItsDraft("password,api_key\nhunter2,k\n")).endsWith("********,********\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann,Lyon,ann@example.com\nBob,Leeds,bob@example.com\n",
                "17,Ann,Lyon\n18,Bob,Leeds\n",
                "17,Ann,IN_PROGRESS\n18,Bob,DONE\n",
                "Ann,078-05-1120,Mobile\nBob,078-05-1121,Web\n",
                "Ann,Lyon\nBob,Leeds\nCy,Lyon\n"
            })
    void showsNoNameOfAHeaderlessFileAndLetsNothingPass(String csv) throws Exception {
        assertThat(draft(csv) + only(classified(csv), "success").getAttribute("govern.findings"))
                .contains("no header")
                .doesNotContain("Ann", "Lyon", "example");
        governed(draft(csv), csv).assertAllFlowFilesTransferred("failure");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"id\":1,\"seen\":{\"ann@example.com\":1,\"bob\":2}}]",
                "[{\"id\":1,\"seen\":{\"ann\":{\"n\":1},\"bob\":{\"n\":2},\"cy\":{\"n\":3}}}]",
                "[{\"id\":1,\"seen\":{\"ann\":1}},{\"id\":2,\"seen\":{\"bob\":1}},{\"id\":3,\"seen\":{\"cy\":1}}]",
                "[{\"id\":1,\"ann@example.com\":2}]"
            })
    void excludesKeysThatAreDataWithoutNamingThem(String json) throws Exception {
        assertThat(draft(json) + governedByItsDraft(json)).contains("\"id\":1").doesNotContain("ann", "bob");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Product,Price,1,2\ntea,1.50,2,3\n", "Product,Colour\ntea,green\nProduct,Colour\n"})
    void tellsAHeaderByTheValuesBelowIt(String csv) throws Exception {
        assertThat(draft(csv)).contains("Product: allow");
        governed(draft(csv), csv).assertAllFlowFilesTransferred("success");
    }

    @Test
    void readsANameThatEndsInANote() throws Exception {
        assertThat(draft("id,Date of Birth (DD/MM)\n1,19/07\n")).contains("birth_date by its name");
    }

    @Test
    void judgesAMapAsAWhole() {
        Shape shape = Shape.of(List.of(new Column("extras", new Type.MapOf(Type.TEXT, true))));
        Classifier classifier = new Classifier(shape);
        classifier.add(Row.of(shape, new Object[] {Map.of("colour", "red")}));
        assertThat(Draft.of(classifier.result())).contains("mask: scrub").doesNotContain("colour");

        classifier.add(Row.of(shape, new Object[] {Map.of("ann@example.com", "red")}));
        assertThat(Draft.of(classifier.result())).contains("extras: exclude").doesNotContain("ann");
    }

    @ParameterizedTest
    @CsvSource({
        "phone, number, 2025550143",
        "phone, order_17, 2025550143",
        "order, note, 4111111111111111",
        "order, ref, 4111111111111111",
        "build, client, 81.2.69.142"
    })
    void findsWhatEitherAMapsNameOrItsKeyPointsTo(String name, String key, String value) {
        Shape shape = Shape.of(List.of(new Column(name, new Type.MapOf(Type.TEXT, true))));
        Classifier classifier = new Classifier(shape);
        classifier.add(Row.of(shape, new Object[] {Map.of(key, value)}));
        classifier.add(Row.of(shape, new Object[] {Map.of(key, value)}));

        assertThat(Draft.of(classifier.result())).contains("2 of 2");
    }

    @Test
    void samplesOnlyTheFirstRowsWithAStockReaderToo() throws Exception {
        TestRunner runner = runner(new ClassifyColumns(), new CSVReader());
        runner.setProperty("Sample Size", "2");
        runner.enqueue("id,a,b\n1,x,192.0.2.44\n2,x,192.0.2.45\n3,ann@example.com,x\n");
        runner.run();

        only(runner, "success").assertAttributeEquals("govern.rows.sampled", "2");
        assertThat(only(runner, "success").getAttribute("govern.findings"))
                .contains("\"ip\"")
                .doesNotContain("email");
    }

    @Test
    void unreadableContentGoesToFailureWithNoDraft() throws Exception {
        TestRunner runner = classified("[{\"a\": hunter2");

        runner.assertAllFlowFilesTransferred("failure", 1);
        assertThat(only(runner, "failure").getAttribute("record.error.message"))
                .isNotBlank()
                .doesNotContain("hunter2");
    }
}
