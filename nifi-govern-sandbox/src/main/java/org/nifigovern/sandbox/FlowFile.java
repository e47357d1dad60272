package org.nifigovern.sandbox;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.util.Map;
import java.util.stream.Collectors;

/** A FlowFile in a queue. Its content can be read for as long as it stays there. */
public final class FlowFile {
    private final Rest rest;
    private final String path;
    private final String node;
    private final boolean empty;
    private final Map<String, String> attributes;

    FlowFile(Rest rest, String path, String node) {
        this.rest = rest;
        this.path = path;
        this.node = node;
        JsonNode described = rest.get(onItsNode(path)).path("flowFile");
        empty = described.required("size").asLong() == 0;
        attributes = described
                .path("attributes")
                .propertyStream()
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, attribute -> attribute.getValue().asText()));
    }

    /** The id of the cluster's node that holds it; empty outside a cluster. */
    public String node() {
        return node;
    }

    public Map<String, String> attributes() {
        return attributes;
    }

    /** An attribute that it must have. */
    public String attribute(String name) {
        return requireNonNull(attributes.get(name), () -> "The FlowFile has no attribute " + name);
    }

    /** Streams the content. The caller closes it. */
    public InputStream content() {
        // NiFi answers a request for no content with an error.
        return empty ? InputStream.nullInputStream() : rest.open(onItsNode(path + "/content"));
    }

    public String text() {
        return Rest.text(content());
    }

    private String onItsNode(String request) {
        return node.isEmpty() ? request : request + "?clusterNodeId=" + node;
    }
}
