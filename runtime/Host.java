package sangeo;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;

/**
 * Runs a JVM program again and again in one JVM. Each run loads its classes anew, so static fields start afresh.
 *
 * <p>A line on standard input asks for a run: the main class, a space, and the class path. The run's streams are files
 * in the folder SANGEO_HOST, and the outputs are only added to. The reply is a line on standard output: the exit code,
 * and whether this process is fit for another.
 */
public final class Host {
    /** The program's uses of FileDescriptor's fields of these names, of System.exit and of IO.readln lead here. */
    public static FileDescriptor in;
    public static FileDescriptor out;
    public static FileDescriptor err;

    /** The size of a constant pool's entry, by its tag. */
    private static final int[] ENTRY_BYTES = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final String REDIRECTED = "java/(lang/System.exit|lang/IO.readln|io/FileDescriptor.(in|out|err))";
    /** From Java 25, `main` need not be public or static, or take arguments. */
    private static final boolean TAKES_ANY_MAIN =
            Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
    private static String classPath;
    private static URLClassLoader library;
    private static BufferedReader lines;
    private static volatile int status;
    private static volatile boolean hasExited;

    private Host() {
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        ThreadGroup threads = new ThreadGroup("program");
        String folder = System.getenv("SANGEO_HOST");
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            int gap = request.indexOf(' ');
            turnTo(request.substring(gap + 1));
            boolean isFit;
            try (FileInputStream stdin = new FileInputStream(new File(folder, "stdin"));
                    FileOutputStream stdout = new FileOutputStream(new File(folder, "stdout"), true);
                    FileOutputStream stderr = new FileOutputStream(new File(folder, "stderr"), true)) {
                in = stdin.getFD();
                out = stdout.getFD();
                err = stderr.getFD();
                System.setIn(stdin);
                System.setOut(new PrintStream(stdout, true, "UTF-8"));
                System.setErr(new PrintStream(stderr, true, "UTF-8"));
                System.setProperties((Properties) properties.clone());
                if (new File(folder, "orders").length() > 0) {
                    Probes.begin();
                }
                lines = null;
                status = 0;
                hasExited = false;
                new MainThread(threads, request.substring(0, gap)).start();
                isFit = await(threads);
            }
            replies.println("sangeo-host: " + (status & 255) + (isFit ? " fit" : " spent"));
        }
        Runtime.getRuntime().halt(0);
    }

    private static synchronized void turnTo(String path) throws IOException {
        if (!path.equals(classPath)) {
            classPath = path;
            library = new URLClassLoader(new URL[] {new File(path).toURI().toURL()}, null);
            CLASSES.clear();
        }
    }

    /** The program may catch what is thrown here, but nothing that it prints then arrives. */
    public static void exit(int code) {
        if (!hasExited) {
            System.out.close();
            System.err.close();
            status = code;
            hasExited = true;
        }
        throw new Error("exit");
    }

    /** Java's own would keep reading the first run's input. */
    public static synchronized String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    /** Waits as the JVM does before it exits, and tells whether nothing is left running. */
    private static boolean await(ThreadGroup group) throws InterruptedException {
        while (true) {
            Thread[] threads = new Thread[group.activeCount() + 1];
            int count = group.enumerate(threads);
            Thread awaited = null;
            for (int at = 0; at < count; at++) {
                awaited = threads[at].isDaemon() ? awaited : threads[at];
            }
            if (awaited == null) {
                return count == 0;
            }
            boolean isLastChance = hasExited;
            awaited.join(50);
            if (isLastChance && awaited.isAlive()) {
                return false;
            }
        }
    }

    private static final class MainThread extends Thread {
        private final String mainClass;

        MainThread(ThreadGroup group, String mainClass) {
            super(group, "main");
            this.mainClass = mainClass;
        }

        @Override
        public void run() {
            try {
                Class<?> owner = Class.forName(mainClass, false, new FreshLoader());
                Method main = TAKES_ANY_MAIN ? anyMain(owner) : owner.getMethod("main", String[].class);
                main.setAccessible(true);
                Object instance = TAKES_ANY_MAIN && !Modifier.isStatic(main.getModifiers()) ? make(owner) : null;
                main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
            } catch (InvocationTargetException failure) {
                fail(failure.getCause());
            } catch (ReflectiveOperationException | Error failure) {
                fail(failure);
            }
        }

        /** One that takes arguments comes first, as it does for the launcher. */
        private static Method anyMain(Class<?> owner) throws NoSuchMethodException {
            for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
                for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
                    for (Method method : type.getDeclaredMethods()) {
                        boolean fits = Arrays.equals(method.getParameterTypes(), parameters);
                        if (fits && method.getName().equals("main") && !Modifier.isPrivate(method.getModifiers())) {
                            return method;
                        }
                    }
                }
            }
            throw new NoSuchMethodException("main");
        }

        private static Object make(Class<?> owner) throws ReflectiveOperationException {
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor.newInstance();
        }

        private static void fail(Throwable cause) {
            if (!hasExited) {
                cause.printStackTrace();
                status = 1;
            }
        }
    }

    private static final class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(Host.class.getClassLoader());
        }

        /** The program's own classes come first, which spares a fruitless search and its exception. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // Our own Javac lies beside this class, of which there must be only one.
            byte[] bytes = name.equals(Host.class.getName()) ? null : bytesOf(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    private static synchronized byte[] bytesOf(String name) throws ClassNotFoundException {
        if (!CLASSES.containsKey(name)) {
            URL file = library.findResource(name.replace('.', '/') + ".class");
            try (InputStream stream = file == null ? null : file.openStream()) {
                CLASSES.put(name, stream == null ? null : redirected(readAll(stream)));
            } catch (IOException cause) {
                throw new ClassNotFoundException(name, cause);
            }
        }
        return CLASSES.get(name);
    }

    private static byte[] readAll(InputStream stream) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
            all.write(buffer, 0, count);
        }
        return all.toByteArray();
    }

    /** Adds this class to a class file's constant pool, as the new owner of the members that end or feed a process. */
    private static byte[] redirected(byte[] bytes) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8);
        int[] starts = new int[count];
        int end = 10;
        for (int entry = 1; entry < count; entry++) {
            int tag = bytes[end];
            starts[entry] = end;
            end += tag == 1 ? 3 + file.getChar(end + 1) : ENTRY_BYTES[tag];
            // A long or a double takes two entries.
            entry += tag == 5 || tag == 6 ? 1 : 0;
        }
        for (int start : starts) {
            if (start > 0 && (bytes[start] == 9 || bytes[start] == 10)) {
                String member = nameAt(file, starts, start + 1) + "." + nameAt(file, starts, start + 3);
                if (member.matches(REDIRECTED)) {
                    file.putChar(start + 1, (char) (count + 1));
                }
            }
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(patched);
        writer.write(bytes, 0, end);
        writer.writeByte(1);
        writer.writeUTF("sangeo/Host");
        writer.writeByte(7);
        writer.writeShort(count);
        writer.write(bytes, end, bytes.length - end);
        return patched.toByteArray();
    }

    /** The name of the class or member whose entry's index stands at this offset. */
    private static String nameAt(ByteBuffer file, int[] starts, int offset) {
        int name = starts[file.getChar(starts[file.getChar(offset)] + 1)];
        return new String(file.array(), name + 3, file.getChar(name + 1), StandardCharsets.UTF_8);
    }
}
