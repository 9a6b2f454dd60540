import com.sun.jdi.ArrayReference;
import com.sun.jdi.BooleanValue;
import com.sun.jdi.Bootstrap;
import com.sun.jdi.Field;
import com.sun.jdi.LocalVariable;
import com.sun.jdi.Location;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.Value;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.VMDeathEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** `WatchJava CLASS NAME OUT` runs a class on input.txt, and writes each value that NAME takes as a line of JSON. */
public class WatchJava {
    // Arrays are sized for the largest input, and mostly empty on a counterexample.
    static final int MOST_ITEMS = 300;
    static final int MOST_ROWS = 24;
    static final List<ReferenceType> OWN_CLASSES = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        LaunchingConnector launcher = Bootstrap.virtualMachineManager().defaultConnector();
        Map<String, Connector.Argument> options = launcher.defaultArguments();
        options.get("main").setValue(args[0]);
        options.get("options").setValue("-cp .");
        VirtualMachine machine = launcher.launch(options);
        try (OutputStream input = machine.process().getOutputStream()) {
            input.write(Files.readAllBytes(Paths.get("input.txt")));
        }
        ClassPrepareRequest loads = machine.eventRequestManager().createClassPrepareRequest();
        for (String library : new String[] {"java.*", "jdk.*", "sun.*", "*$$Lambda*"}) {
            loads.addClassExclusionFilter(library);
        }
        loads.enable();

        List<String> values = new ArrayList<>();
        while (true) {
            EventSet events = machine.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof VMDeathEvent) {
                    Files.write(Paths.get(args[2]), values);
                    return;
                } else if (event instanceof ClassPrepareEvent) {
                    ReferenceType type = ((ClassPrepareEvent) event).referenceType();
                    if (type.name().contains("$$Lambda")) continue;
                    OWN_CLASSES.add(type);
                    for (Location line : type.allLineLocations()) {
                        machine.eventRequestManager().createBreakpointRequest(line).enable();
                    }
                } else if (event instanceof BreakpointEvent) {
                    Value found = find(((BreakpointEvent) event).thread().frame(0), args[1]);
                    if (found == null) continue;
                    String value = plain(found, false);
                    if (values.isEmpty() || !values.get(values.size() - 1).equals(value)) values.add(value);
                }
            }
            events.resume();
        }
    }

    static Value find(StackFrame frame, String name) throws Exception {
        LocalVariable local = frame.visibleVariableByName(name);
        if (local != null) return frame.getValue(local);
        ObjectReference self = frame.thisObject();
        if (self != null && self.referenceType().fieldByName(name) != null) return field(self, name);
        for (ReferenceType type : OWN_CLASSES) {
            Field field = type.fieldByName(name);
            if (field != null && field.isStatic()) return type.getValue(field);
        }
        return null;
    }

    static String plain(Value value, boolean isRow) {
        if (value == null) return "null";
        if (value instanceof BooleanValue) return ((BooleanValue) value).value() ? "1" : "0";
        if (value instanceof PrimitiveValue) return String.valueOf(((PrimitiveValue) value).longValue());
        ObjectReference object = (ObjectReference) value;
        String type = object.referenceType().name();
        if (type.startsWith("java.lang.") && !type.endsWith("[]")) return plain(field(object, "value"), false);
        if (type.endsWith("HashMap")) return "{\"\": " + entries(object, true) + "}";
        if (type.endsWith("HashSet")) return entries((ObjectReference) field(object, "map"), false);
        if (type.startsWith("java.util.") || type.endsWith("[]")) {
            List<Value> items = items(object);
            boolean isBoard = isRow || type.endsWith("[][]");
            StringJoiner all = new StringJoiner(",", "[", "]");
            items.stream().limit(isBoard ? MOST_ROWS : MOST_ITEMS).forEach(item -> all.add(plain(item, isBoard)));
            return all.toString();
        }
        StringJoiner all = new StringJoiner(",", "{", "}");
        for (Field field : object.referenceType().allFields()) {
            if (field.isStatic() || field.isSynthetic()) continue;
            all.add("\"" + field.name() + "\":" + plain(object.getValue(field), false));
        }
        return all.toString();
    }

    /** Calling a method would run the program's own code, so the library's fields are read. */
    static List<Value> items(ObjectReference object) {
        if (object instanceof ArrayReference) return ((ArrayReference) object).getValues();
        List<Value> items = new ArrayList<>();
        for (Value node = field(object, "first"); node != null; node = field((ObjectReference) node, "next")) {
            items.add(field((ObjectReference) node, "item"));
        }
        for (String store : new String[] {"elementData", "elements", "queue", "a"}) {
            if (field(object, store) == null) continue;
            List<Value> slots = items((ObjectReference) field(object, store));
            int head = field(object, "head") == null ? 0 : ((PrimitiveValue) field(object, "head")).intValue();
            for (int nth = 0; nth < slots.size(); nth++) items.add(slots.get((head + nth) % slots.size()));
        }
        items.removeIf(item -> item == null);
        return items;
    }

    static String entries(ObjectReference map, boolean withValues) {
        StringJoiner all = new StringJoiner(",", "[", "]");
        if (field(map, "table") == null) return all.toString();
        for (Value bucket : items((ObjectReference) field(map, "table"))) {
            for (Value node = bucket; node != null; node = field((ObjectReference) node, "next")) {
                String key = plain(field((ObjectReference) node, "key"), false);
                Value value = field((ObjectReference) node, "value");
                all.add(withValues ? "[" + key + "," + plain(value, false) + "]" : key);
            }
        }
        return all.toString();
    }

    static Value field(ObjectReference object, String name) {
        Field field = object.referenceType().fieldByName(name);
        return field == null ? null : object.getValue(field);
    }
}
