package org.nifigovern.plan;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nifigovern.Trial;

class ScanTest {
    private static Trial scan() {
        return Trial.policy("columns: {id: allow, 'known?': allow}\nunlisted: scan");
    }

    @Test
    void harmlessAndListedColumnsPassUnchanged() {
        String input =
                "id,city,order,at,known\n1,Lyon,1767225600009,2024-03-01T10:00:00Z,ann@example.com\n2,Leeds,A-17,,bob@example.com\n";
        assertThat(scan().run(input).output()).isEqualTo(input);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "extra":"write to ann@example.com"        | "extra"      | email | ann@
            "p":{"l":[{"n":4111111111111111}]}        | "p.l.n"      | card  | 41111
            "phone":{"number":"2025550143"}           | "phone.number" | phone | 2025
            "notes":["none","call +44 20 7946 0958"]  | "notes"      | phone | 7946
            "by":{"ann@example.com":1}                | "by.#1"      | email | ann@
            """)
    void personalDataAtAnyDepthFailsByColumnAndKind(String field, String column, String kind, String secret) {
        Trial.Result result =
                scan().json().with("Bad Row Strategy", "Route Row").run("{\"id\":1}{\"id\":2," + field + "}");
        assertThat(result.failure()).startsWith("personal-data").contains(column, kind);
        assertThat(result.exposed()).doesNotContain(secret);
    }

    @Test
    void aMapsKeysAreScannedToo() {
        String schema =
                "{'type':'record','name':'r','fields':[{'name':'id','type':'int'},{'name':'m','type':{'type':'map','values':'int'}}]}";
        Trial.Result result = scan().stockJson(schema.replace('\'', '"'))
                .run("[{\"id\":1,\"m\":{\"a\":1}},{\"id\":2,\"m\":{\"ann@example.com\":1}}]");
        assertThat(result.failure()).contains("Row 2", "\"m.*\"");
        assertThat(result.exposed()).doesNotContain("ann@");
    }

    /** A plan is shared between the keys of a map, and between the fields of one record type. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            m      | {"type":"map","values":"string"} | {"ticket":"2025550143"}            | {"ticket":"7","phone":"2025550143"}
            m      | {"type":"map","values":"Ref"}    | {"ticket":{"number":"2025550143"}} | {"phone":{"number":"2025550143"}}
            phones | {"type":"map","values":"string"} | {"alice":"7"}                      | {"alice":"2025550143"}
            phone  | "Ref"                            | {"number":"7"}                     | {"number":"2025550143"}
            """)
    void bareDigitsAreJudgedByTheNamesTheyStandUnder(String name, String type, String harmless, String personal) {
        String schema = """
                {"type":"record","name":"r","fields":[{"name":"id","type":"int"},
                {"name":"ticket","type":{"type":"record","name":"Ref","fields":[{"name":"number","type":"string"}]}},
                {"name":"%s","type":%s}]}""".formatted(name, type);
        String start = "{\"id\":1,\"ticket\":{\"number\":\"2025550143\"},\"" + name + "\":";
        String passing = "[" + start + harmless + "}," + start + harmless + "}]";

        assertThat(scan().stockJson(schema).run(passing).output()).isEqualTo(passing);
        assertThat(scan().stockJson(schema)
                        .run("[" + start + harmless + "}," + start + personal + "}]")
                        .failure())
                .startsWith("personal-data")
                .contains("Row 2", "phone number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            phones    | "string"                         | {"ID-1001":"2025550143"}
            ssn       | "string"                         | {"id_17":"078051120"}
            ssn       | "string"                         | {"card":"078051120"}
            payments  | "string"                         | {"txn-17":"4111111111111111"}
            order     | "string"                         | {"note":"4111111111111111"}
            client_ip | "string"                         | {"v4":"81.2.69.142"}
            cards     | {"type":"record","name":"C","fields":[{"name":"number","type":"string"}]} | {"order_17":{"number":"4111111111111111"}}
            m         | {"type":"map","values":"string"} | {"order_17":{"txn_3":"4111111111111111"}}
            m         | {"type":"map","values":"string"} | {"order_17":{"4111111111111111":"1"}}
            m         | {"type":"map","values":"string"} | {"phone":{"order_17":"2025550143"}}
            """)
    void aKeyNeverExplainsPersonalDataAway(String name, String values, String map) {
        String schema = """
                {"type":"record","name":"r","fields":[{"name":"id","type":"int"},
                {"name":"%s","type":{"type":"map","values":%s}}]}""".formatted(name, values);
        String input = "[{\"id\":1,\"%1$s\":{}},{\"id\":2,\"%1$s\":%2$s}]".formatted(name, map);

        assertThat(scan().stockJson(schema).run(input).failure())
                .startsWith("personal-data")
                .contains("Row 2");
    }

    @Test
    void theFirstRowOfAHeaderlessFileIsScannedToo() {
        Trial.Result result = Trial.policy("unlisted: scan").run("1,ann@example.com\n");
        assertThat(result.failure()).contains("\"#2\"", "no header row");
        assertThat(result.exposed()).doesNotContain("ann@");
    }
}
