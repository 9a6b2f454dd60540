package sangeo;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** One of the program's classes, changed so that it can run in a host. */
final class ClassFile {
    /** What a main class's static initialiser is renamed to, so that it can be called again. It is as long. */
    static final String SET_UP = "$clinit$";

    private static final String INITIALISER = "<clinit>";
    private static final String REDIRECTED = "java/(lang/System.exit|lang/IO.readln|io/FileDescriptor.(in|out|err))";
    /** The size of a constant pool's entry, by its tag. */
    private static final int[] ENTRY_BYTES = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final int TEXT = 1;
    private static final int CLASS = 7;
    private static final int ENUM = 0x4000;

    final byte[] bytes;
    /** Whether a run can leave something in it that cannot be set back. */
    final boolean keepsState;

    private final ByteBuffer file;
    /** Where each entry of the constant pool starts. */
    private final int[] starts;
    private int poolEnd = 10;

    ClassFile(byte[] original, boolean isMain) throws IOException {
        file = ByteBuffer.wrap(original);
        starts = new int[file.getChar(8)];
        for (int entry = 1; entry < starts.length; entry++) {
            int tag = file.get(poolEnd);
            starts[entry] = poolEnd;
            poolEnd += tag == TEXT ? 3 + file.getChar(poolEnd + 1) : ENTRY_BYTES[tag];
            // A long or a double takes two entries.
            entry += tag == 5 || tag == 6 ? 1 : 0;
        }
        // Any other class is set up at its first use, a moment that only the JVM knows.
        boolean isSetBack = isMain && (file.getChar(poolEnd) & (Modifier.INTERFACE | ENUM)) == 0;
        boolean hasInitialiser = visitInitialiser(isSetBack);
        boolean hasVariables = visitStaticFields(isSetBack);
        keepsState = !isSetBack && (hasInitialiser || hasVariables);
        bytes = redirected();
    }

    /** Tells whether there is one. */
    private boolean visitInitialiser(boolean renames) {
        for (int start : starts) {
            if (start > 0 && file.get(start) == TEXT && textAt(start).equals(INITIALISER)) {
                if (renames) {
                    byte[] name = SET_UP.getBytes(StandardCharsets.UTF_8);
                    System.arraycopy(name, 0, file.array(), start + 3, name.length);
                }
                return true;
            }
        }
        return false;
    }

    /** Tells whether any is not final. Only a real initialiser may write to one that is. */
    private boolean visitStaticFields(boolean unlocks) {
        boolean hasVariables = false;
        int countAt = poolEnd + 8 + 2 * file.getChar(poolEnd + 6);
        int at = countAt + 2;
        for (int left = file.getChar(countAt); left > 0; left--) {
            int flags = file.getChar(at);
            if (Modifier.isStatic(flags)) {
                hasVariables |= !Modifier.isFinal(flags);
                file.putChar(at, (char) (unlocks ? flags & ~Modifier.FINAL : flags));
            }
            int attributes = file.getChar(at + 6);
            for (at += 8; attributes > 0; attributes--) {
                at += 6 + file.getInt(at + 2);
            }
        }
        return hasVariables;
    }

    /** Adds the host to the constant pool, as the new owner of the members that end or feed a process. */
    private byte[] redirected() throws IOException {
        for (int start : starts) {
            if (start > 0 && (file.get(start) == 9 || file.get(start) == 10)) {
                String member = nameAt(start + 1) + "." + nameAt(start + 3);
                if (member.matches(REDIRECTED)) {
                    file.putChar(start + 1, (char) (starts.length + 1));
                }
            }
        }
        file.putChar(8, (char) (starts.length + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(patched);
        writer.write(file.array(), 0, poolEnd);
        writer.writeByte(TEXT);
        writer.writeUTF("sangeo/Host");
        writer.writeByte(CLASS);
        writer.writeShort(starts.length);
        writer.write(file.array(), poolEnd, file.capacity() - poolEnd);
        return patched.toByteArray();
    }

    /** The name of the class or member whose entry's index stands at this offset. */
    private String nameAt(int offset) {
        return textAt(starts[file.getChar(starts[file.getChar(offset)] + 1)]);
    }

    private String textAt(int start) {
        return new String(file.array(), start + 3, file.getChar(start + 1), StandardCharsets.UTF_8);
    }
}
