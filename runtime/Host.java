package sangeo;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Properties;

/**
 * Runs a JVM program again and again in one JVM. Its static fields start afresh in each run.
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

    /** From Java 25, `main` need not be public or static, or take arguments. */
    private static final boolean TAKES_ANY_MAIN =
            Double.parseDouble(System.getProperty("java.specification.version")) >= 25;
    private static BufferedReader lines;
    private static volatile int status;
    private static volatile boolean hasExited;

    private Host() {
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        Properties properties = System.getProperties();
        String folder = System.getenv("SANGEO_HOST");
        Program program = null;
        for (String request = requests.readLine(); request != null; request = requests.readLine()) {
            program = program != null && program.request.equals(request) ? program : new Program(request);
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
                run(program);
                isFit = awaitOthers();
            }
            replies.println("sangeo-host: " + (status & 255) + (isFit ? " fit" : " spent"));
        }
        Runtime.getRuntime().halt(0);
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

    private static void run(Program program) {
        try {
            Class<?> owner = program.setUp();
            Method main = TAKES_ANY_MAIN ? anyMain(owner) : owner.getMethod("main", String[].class);
            main.setAccessible(true);
            Object instance = TAKES_ANY_MAIN && !Modifier.isStatic(main.getModifiers()) ? make(owner) : null;
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException failure) {
            fail(failure.getCause());
        } catch (ReflectiveOperationException | Error failure) {
            fail(failure);
        }
        // The next run gets this same thread.
        Thread.interrupted();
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

    /** Waits as the JVM does before it exits, and tells whether nothing is left running. */
    private static boolean awaitOthers() throws InterruptedException {
        while (true) {
            Thread[] threads = new Thread[Thread.activeCount() + 1];
            int count = Thread.enumerate(threads);
            Thread awaited = null;
            for (int at = 0; at < count; at++) {
                awaited = threads[at].isDaemon() || threads[at] == Thread.currentThread() ? awaited : threads[at];
            }
            if (awaited == null) {
                return count == 1;
            }
            boolean isLastChance = hasExited;
            awaited.join(50);
            if (isLastChance && awaited.isAlive()) {
                return false;
            }
        }
    }
}
