package org.nifigovern.sandbox.processor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.nifigovern.sandbox.Await;
import org.nifigovern.sandbox.FlowFile;
import org.nifigovern.sandbox.Group;
import org.nifigovern.sandbox.Input;
import org.nifigovern.sandbox.Processor;
import org.nifigovern.sandbox.Rest;
import org.nifigovern.sandbox.SafetyRule;
import org.nifigovern.sandbox.Sandbox;
import org.nifigovern.sandbox.Service;
import org.nifigovern.sandbox.SharedNiFi;

@ExtendWith(SharedNiFi.class)
class DetectionIT {
    @Test
    void aDraftGovernsTheFileThatItWasDraftedFrom(Group group, Sandbox nifi) {
        String csv = """
                id,#{who},${card},"a, ""b"".c",notes
                1,ann@example.com,4111111111111111,x,call 202-555-0143 after six
                2,bob@example.org,5555555555554444,y,fine
                """;
        String reader = group.service("VerbatimCSVReader", Map.of()).id();
        Processor classify = group.processor("ClassifyColumns", Map.of("Record Reader", reader))
                .keepOutputs();
        group.feed(classify).add(Input.of(csv));
        group.drain();

        FlowFile passed = classify.output("success").only();
        String draft = classify.output("policy").only().text();
        assertThat(passed.text()).isEqualTo(csv);
        assertThat(passed.attribute("govern.findings.count")).isEqualTo("3");
        assertThat(draft + passed.attributes() + nifi.log()).doesNotContain("ann@example", "4111111111", "555-0143");

        String writer = group.service("VerbatimCSVWriter", Map.of()).id();
        Processor govern = group.processor(
                        "GovernRecord", Map.of("Record Reader", reader, "Record Writer", writer, "Policy", draft))
                .keepOutputs();
        group.feed(govern).add(Input.of(csv));
        group.drain();

        assertThat(govern.output("success").only().text()).endsWith("""
                1,a****@example.com,************1111,x,call <PHONE> after six
                2,b****@example.org,************4444,y,fine
                """);
    }

    @Test
    void theRuleMarksUnsafeProcessorsUntilTheyAreMended(Group outer, Sandbox nifi) {
        Rest rest = nifi.rest();
        Group inner = outer.group("inner");
        Service verbatim = outer.service("VerbatimCSVReader", Map.of());
        Service stock = outer.service("CSVReader", Map.of("CSV Format", "rfc-4180"));
        Service writer = outer.service("VerbatimCSVWriter", Map.of());
        Processor publish = outer.processor("SplitText", Map.of());

        Processor sound = masking(outer, verbatim, writer);
        sound.connect("success", publish);
        sound.connect("failure", sound);

        Processor inferring = masking(inner, stock, writer);
        inferring.keepOutputs();
        Service lookup = outer.service(
                "ReaderLookup",
                Map.of(
                        "sound",
                        verbatim.id(),
                        "inferring",
                        outer.service("JsonTreeReader", Map.of()).id()));
        Processor choosing = masking(inner, lookup, writer).keepOutputs();

        Processor direct = masking(outer, verbatim, writer);
        direct.connect("success", publish);
        direct.connect("failure", publish);

        Processor roundabout = masking(inner, verbatim, writer);
        Map<String, String> source = end(roundabout.id(), inner, "PROCESSOR");
        Map<String, String> good = add(rest, inner, "output-ports", "OUTPUT_PORT", "good");
        Map<String, String> bad = add(rest, inner, "output-ports", "OUTPUT_PORT", "bad");
        Map<String, String> funnel = add(rest, outer, "funnels", "FUNNEL", "");
        connect(rest, inner, source, good, List.of("success"));
        connect(rest, inner, source, bad, List.of("failure"));
        connect(rest, outer, good, end(publish.id(), outer, "PROCESSOR"), List.of());
        connect(rest, outer, bad, funnel, List.of());
        connect(rest, outer, funnel, end(publish.id(), outer, "PROCESSOR"), List.of());

        try (SafetyRule rule = new SafetyRule(rest)) {
            Await.until(
                    "the analysis", () -> !violations(rule, outer, roundabout).isEmpty());

            String mixes =
                    "failure and success both lead to \"SplitText\", which mixes ungoverned data with governed data.";
            assertThat(violations(rule, outer, roundabout)).containsExactly(mixes);
            assertThat(violations(rule, outer, direct)).containsExactly(mixes);
            assertThat(violations(rule, outer, inferring))
                    .singleElement()
                    .asString()
                    .contains("infers its schema");
            assertThat(violations(rule, outer, choosing))
                    .singleElement()
                    .asString()
                    .contains("infers its schema");
            assertThat(violations(rule, outer, sound)).isEmpty();

            stock.disable();
            stock.configure(Map.of("Schema Access Strategy", "Use String Fields From Header"));
            Await.until(
                    "the mark to go", () -> violations(rule, outer, inferring).isEmpty());
        }
    }

    private static Processor masking(Group group, Service reader, Service writer) {
        return group.processor(
                "MaskColumns", Map.of("Record Reader", reader.id(), "Record Writer", writer.id(), "ssn", "redact"));
    }

    private static Map<String, String> end(String id, Group group, String type) {
        return Map.of("id", id, "groupId", group.id(), "type", type);
    }

    private static Map<String, String> add(Rest rest, Group group, String collection, String type, String name) {
        JsonNode added = rest.create(group.path() + "/" + collection, name.isEmpty() ? Map.of() : Map.of("name", name));
        return end(added.path("id").asText(), group, type);
    }

    private static void connect(
            Rest rest, Group group, Map<String, String> from, Map<String, String> to, List<String> relationships) {
        rest.create(
                group.path() + "/connections",
                Map.of("source", from, "destination", to, "selectedRelationships", relationships));
    }

    private static List<String> violations(SafetyRule rule, Group group, Processor processor) {
        return rule.violations(group).stream()
                .filter(violation -> violation.path("subjectId").asText().equals(processor.id()))
                .map(violation -> violation.path("violationMessage").asText())
                .toList();
    }
}
