package sangeo;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the probes in a copy of a Java program call. docs/architecture.md has the formats. */
public final class Probes {
    /** Which of the copy's edits is switched on. */
    public static int variant;

    private static final int DEEPEST = 6;
    private static final int TIMED_EVERY = 61;
    private static final long PROFILED_NANOSECONDS = 3_000_000_000L;
    private static final StringBuilder RECORDS = new StringBuilder();
    /** For each call in progress, the names of its variables and then their values. */
    private static final List<Object[]> CALLS = new ArrayList<>();
    private static final Object[] UNSEEN = {""};
    private static final Set<Class<?>> CLASSES = new HashSet<>();
    private static final Map<String, Field> STATICS = new LinkedHashMap<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    private static final Map<Object, String[]> NAMES = new HashMap<>();
    private static final Map<String, Object> BOUND = new HashMap<>();
    private static final Map<String, Long> SEEN = new HashMap<>();
    private static final Map<Integer, Long> NANOSECONDS = new HashMap<>();
    private static List<String> watched;
    /** The only statements that are recorded, or null for all. */
    private static BitSet stops;
    private static boolean isSilent;
    private static boolean isRecording;
    private static boolean isProfiling;
    private static long fuel;
    private static int reach;
    private static int room;
    /** Negative for a statement that changes only simple variables. */
    private static int current;
    private static boolean isDisturbed;
    private static long timedSince;
    private static long timed;
    private static long hash;

    static {
        begin();
    }

    private Probes() {
    }

    /** Reads the orders, and forgets the last run. */
    static void begin() {
        try {
            byte[] orders = Files.readAllBytes(Paths.get(System.getenv("SANGEO_ORDERS")));
            String[] words = new String(orders, StandardCharsets.UTF_8).trim().split(" ");
            variant = Integer.parseInt(words[0]);
            fuel = Long.parseLong(words[1]);
            reach = Integer.parseInt(words[2]);
            room = Integer.parseInt(words[3]);
            watched = words[4].equals("*") ? null : Arrays.asList(words[4].split(","));
            isSilent = words[4].equals("-");
            isProfiling = words[4].equals("~");
            isRecording = !"-~$".contains(words[4]);
            stops = words[5].equals("-") ? null : new BitSet();
            for (String stop : stops == null ? new String[0] : words[5].split(",")) {
                stops.set(Integer.parseInt(stop));
            }
        } catch (IOException cause) {
            throw new IllegalStateException(cause);
        }
        current = 0;
        RECORDS.setLength(0);
        CALLS.clear();
        CLASSES.clear();
        STATICS.clear();
        FIELDS.clear();
        BOUND.clear();
        SEEN.clear();
    }

    /** Ends the run once its fuel is used up. */
    public static boolean burn() {
        if (--fuel < 0) {
            isRecording = false;
            exit(1);
        }
        return true;
    }

    /** Comes before each statement, and tells whether {@link #see} is wanted. */
    public static boolean at(int statement) {
        burn();
        if (isProfiling) {
            time();
        }
        isDisturbed = current >= 0 || stops != null;
        current = statement;
        return isRecording && (stops == null || stops.get(Math.abs(statement)));
    }

    /** Takes the names of the local variables, with spaces between them, and then their values. */
    public static void see(Object... locals) {
        CALLS.set(CALLS.size() - 1, locals);
        look();
        RECORDS.append('@').append(Math.abs(current)).append('\n');
    }

    /** Returns the caller's statement, for {@link #leave}. */
    public static int enter(Class<?> owner) {
        if (isRecording) {
            for (Class<?> outer = owner; outer != null && CLASSES.add(outer); outer = outer.getEnclosingClass()) {
                for (Field field : outer.getDeclaredFields()) {
                    if (Modifier.isStatic(field.getModifiers())) {
                        field.setAccessible(true);
                        STATICS.put(".".concat(field.getName()), field);
                    }
                }
            }
            CALLS.add(UNSEEN);
            RECORDS.append(stops == null ? ">\n" : "");
        }
        return current;
    }

    public static void leave(int caller) {
        isDisturbed = current >= 0 || stops != null;
        current = caller;
        if (isRecording) {
            if (stops == null || CALLS.get(CALLS.size() - 1) != UNSEEN) {
                look();
            }
            CALLS.remove(CALLS.size() - 1);
            RECORDS.append(stops == null ? "<\n" : "");
        }
        if (caller == 0) {
            save();
        }
    }

    /** Takes the place of `System.exit`, which would skip every {@link #leave}. */
    public static void exit(int code) {
        save();
        if (System.getenv("SANGEO_HOST") != null) {
            Host.exit(code);
        }
        System.exit(code);
    }

    /** Makes a statement of an expression. */
    public static void use(Object value) {
    }

    /** A clock costs more than most statements, so only some are timed. */
    private static void time() {
        if (timedSince != 0) {
            long spent = System.nanoTime() - timedSince;
            NANOSECONDS.merge(Math.abs(current), spent, Long::sum);
            timed += spent;
            fuel = timed * TIMED_EVERY > PROFILED_NANOSECONDS ? 0 : fuel;
        }
        timedSince = fuel % TIMED_EVERY == 0 ? System.nanoTime() : 0;
    }

    /** Adds what is new since the last time. */
    private static void save() {
        if (isSilent) {
            return;
        }
        RECORDS.append('$').append(fuel).append('\n');
        for (Map.Entry<Integer, Long> entry : NANOSECONDS.entrySet()) {
            RECORDS.append('~').append(entry.getKey()).append(' ').append(entry.getValue()).append('\n');
        }
        try (FileOutputStream file = new FileOutputStream(System.getenv("SANGEO_RECORDS"), true)) {
            file.write(RECORDS.toString().getBytes(StandardCharsets.UTF_8));
        } catch (IOException cause) {
            throw new IllegalStateException(cause);
        }
        RECORDS.setLength(0);
        NANOSECONDS.clear();
    }

    /** Records each variable that has changed. Of a recursion, only the innermost call is looked at. */
    private static void look() {
        for (Map.Entry<String, Field> entry : STATICS.entrySet()) {
            note(entry.getKey(), read(entry.getValue(), null));
        }
        Set<String> done = new HashSet<>();
        for (int call = CALLS.size() - 1; call >= 0; call--) {
            Object[] locals = CALLS.get(call);
            String[] names = NAMES.get(locals[0]);
            if (names == null) {
                names = ((String) locals[0]).split(" ");
                NAMES.put(locals[0], names);
            }
            for (int at = 1; at < locals.length; at++) {
                if (done.add(names[at - 1])) {
                    note(names[at - 1], locals[at]);
                }
            }
        }
    }

    private static void note(String name, Object value) {
        if ((watched == null || watched.contains(name)) && (BOUND.put(name, value) != value || isDisturbed)) {
            hash = 1;
            show(value, 0, room, null);
            Long before = SEEN.put(name, hash);
            if (before == null || before != hash) {
                show(value, 0, room, RECORDS.append('=').append(name).append(' '));
                RECORDS.append('\n');
            }
        }
    }

    /** Adds to the hash, and writes JSON if there is somewhere to write it. */
    private static void show(Object value, int depth, int most, StringBuilder out) {
        if (value instanceof Number) {
            boolean isWhole = ((Number) value).doubleValue() == ((Number) value).longValue();
            put(((Number) value).longValue(), out);
            put(isWhole ? "" : ".5", out);
        } else if (value instanceof Boolean) {
            put((Boolean) value ? 1 : 0, out);
        } else if (value instanceof Character && stops != null) {
            char letter = (Character) value;
            put(Character.isDigit(letter) ? letter - '0' : letter, out);
        } else if (value == null || value instanceof CharSequence || depth > DEEPEST) {
            put("null", out);
        } else if (value.getClass().isArray()) {
            showArray(value, depth, most, out);
        } else if (value instanceof java.util.Collection) {
            showArray(((java.util.Collection<?>) value).toArray(), depth, -1, out);
        } else if (value instanceof Map) {
            put("{\"\":", out);
            show(((Map<?, ?>) value).entrySet(), depth - 1, room, out);
            put("}", out);
        } else if (value instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) value;
            showArray(new Object[] {entry.getKey(), entry.getValue()}, depth, -1, out);
        } else {
            String opening = "{\"";
            for (Field field : fields(value.getClass())) {
                put(opening, out);
                put(field.getName(), out);
                put("\":", out);
                show(read(field, value), depth + 1, room, out);
                opening = ",\"";
            }
            put(opening.startsWith("{") ? "null" : "}", out);
        }
    }

    /** An array is often far larger than the input needs, and only its start is shown. A list is shown whole. */
    private static void showArray(Object array, int depth, int most, StringBuilder out) {
        int length = Array.getLength(array);
        Object first = length > reach && most >= 0 ? Array.get(array, 0) : null;
        boolean isBoard = first != null && first.getClass().isArray() && Array.getLength(first) > reach;
        put("[", out);
        for (int at = 0; at < length && (most < 0 || at < (isBoard ? reach : most)); at++) {
            put(at == 0 ? "" : ",", out);
            if (array instanceof int[]) {
                put(((int[]) array)[at], out);
            } else {
                Object item = array instanceof Object[] ? ((Object[]) array)[at] : Array.get(array, at);
                show(item, depth + 1, isBoard ? reach : room, out);
            }
        }
        put("]", out);
    }

    private static void put(long number, StringBuilder out) {
        hash = (hash ^ number) * 0x100000001b3L + (hash >>> 32);
        if (out != null) {
            out.append(number);
        }
    }

    private static void put(String text, StringBuilder out) {
        hash = hash * 31 + text.hashCode();
        if (out != null) {
            out.append(text);
        }
    }

    /** All fields of the program's own classes, and the public ones of others, such as `Point`. */
    private static List<Field> fields(Class<?> type) {
        if (!FIELDS.containsKey(type)) {
            boolean isOwn = type.getClassLoader() != null;
            List<Field> fields = new ArrayList<>();
            for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(isOwn);
                    fields.add(field);
                }
            }
            FIELDS.put(type, fields);
        }
        return FIELDS.get(type);
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException cause) {
            return null;
        }
    }
}
