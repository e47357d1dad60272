package org.nifigovern.detect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds personal data in values. It is immutable: make one for each column, and share it between threads. */
public final class Detector {
    /** For text that stands in no particular column. */
    public static final Detector ANYWHERE = new Detector(Cue.NONE, null);

    private static final Set<DataKind> EVERY_KIND = Set.of(DataKind.values());
    private static final Comparator<Finding> OUTERMOST_FIRST = Comparator.comparingInt(Finding::start)
            .thenComparing(Finding::end, Comparator.reverseOrder())
            .thenComparing(Finding::kind);

    private final Cue column;
    private final boolean takesBareDigits;

    /** Is asked about a value in which this one finds nothing. */
    private final @Nullable Detector otherwise;

    private Detector(Cue column, @Nullable Detector otherwise) {
        this.otherwise = otherwise;
        this.column = column;
        this.takesBareDigits = column == Cue.PHONE || column == Cue.SSN;
    }

    /** The name settles what bare digits are: a phone number under {@code mobile}, and no card under {@code order_id}. */
    public static Detector forColumn(String name) {
        return new Detector(Cue.ofColumn(name), null);
    }

    /** Finds what any of these names would let it find. */
    static Detector forAnyOf(List<String> names) {
        Detector detector = null;
        for (Cue cue : names.stream().map(Cue::ofColumn).distinct().toList().reversed()) {
            detector = new Detector(cue, detector);
        }
        return requireNonNull(detector);
    }

    /** The first kind of personal data in a scalar. Most values that hold none are dismissed without being decoded. */
    public @Nullable DataKind firstIn(@Nullable Object value) {
        List<Finding> findings = findIn(value);
        return findings.isEmpty() ? null : findings.getFirst().kind();
    }

    /** All the personal data in a scalar, with positions in its text. */
    public List<Finding> findIn(@Nullable Object value) {
        String text = value == null ? null : Screen.suspectText(value, takesBareDigits);
        List<Finding> found = text == null ? List.of() : find(text, EVERY_KIND);
        return found.isEmpty() && otherwise != null ? otherwise.findIn(value) : found;
    }

    /** In order, and apart: findings that overlap are joined, so that replacing them leaves no part of either. */
    public List<Finding> find(String source, Set<DataKind> kinds) {
        Text text = new Text(source, column);
        List<Finding> found = new ArrayList<>();
        Emails.find(text, found);
        Ibans.find(text, found);
        IpAddresses.find(text, found);
        DigitGroups.find(text, found);
        found.sort(OUTERMOST_FIRST);
        List<Finding> joined = new ArrayList<>();
        int explainedTo = 0;
        for (Finding next : found) {
            // Digits inside an IBAN are no phone number, but those before an @ may well be one.
            boolean explained = next.end() <= explainedTo;
            if (next.kind() != DataKind.EMAIL && next.kind() != DataKind.PHONE) {
                explainedTo = Math.max(explainedTo, next.end());
            }
            if (!explained && kinds.contains(next.kind())) {
                boolean overlaps =
                        !joined.isEmpty() && next.start() < joined.getLast().end();
                joined.add(overlaps ? union(joined.removeLast(), next) : next);
            }
        }
        return joined;
    }

    private static Finding union(Finding first, Finding second) {
        return new Finding(
                first.kind().compareTo(second.kind()) <= 0 ? first.kind() : second.kind(),
                first.start(),
                Math.max(first.end(), second.end()));
    }
}
