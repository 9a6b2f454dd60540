package sangeo;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.Map;

/**
 * A program's classes, as they are before its first run.
 *
 * <p>To load them anew costs more than a small run, and throws away their compiled code. So where only the main class
 * has static state, as in most programs, that is set back instead.
 */
final class Program {
    /** The main class, a space, and the class path. */
    final String request;

    private final String mainName;
    private final URLClassLoader library;
    private final Map<String, ClassFile> files = new HashMap<>();
    private Loader loader;

    Program(String request) throws IOException {
        int gap = request.indexOf(' ');
        this.request = request;
        mainName = request.substring(0, gap);
        library = new URLClassLoader(new URL[] {new File(request.substring(gap + 1)).toURI().toURL()}, null);
    }

    /** Returns the main class, with its static fields newly set up. */
    Class<?> setUp() throws ReflectiveOperationException {
        if (loader == null || loader.keepsState) {
            loader = new Loader();
        }
        Class<?> main = Class.forName(mainName, true, loader);
        if (!fileOf(mainName).keepsState) {
            loader.setBack(main);
        }
        return main;
    }

    private synchronized ClassFile fileOf(String name) throws ClassNotFoundException {
        if (!files.containsKey(name)) {
            URL file = library.findResource(name.replace('.', '/') + ".class");
            try (InputStream stream = file == null ? null : file.openStream()) {
                files.put(name, stream == null ? null : new ClassFile(readAll(stream), name.equals(mainName)));
            } catch (IOException cause) {
                throw new ClassNotFoundException(name, cause);
            }
        }
        return files.get(name);
    }

    private static byte[] readAll(InputStream stream) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[8192];
        for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
            all.write(buffer, 0, count);
        }
        return all.toByteArray();
    }

    private final class Loader extends ClassLoader {
        volatile boolean keepsState;
        /** What the main class's static fields hold before any of its code has run. */
        private Map<Field, Object> blanks;
        private Method initialiser;

        Loader() {
            super(Host.class.getClassLoader());
        }

        void setBack(Class<?> main) throws ReflectiveOperationException {
            if (blanks == null) {
                remember(main);
            }
            for (Map.Entry<Field, Object> blank : blanks.entrySet()) {
                blank.getKey().set(null, blank.getValue());
            }
            try {
                if (initialiser != null) {
                    initialiser.invoke(null);
                }
            } catch (InvocationTargetException failure) {
                Throwable cause = failure.getCause();
                throw cause instanceof Error ? (Error) cause : new ExceptionInInitializerError(cause);
            }
        }

        private void remember(Class<?> main) throws IllegalAccessException {
            Map<Field, Object> found = new HashMap<>();
            for (Field field : main.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    found.put(field, field.get(null));
                }
            }
            for (Method method : main.getDeclaredMethods()) {
                if (method.getName().equals(ClassFile.SET_UP)) {
                    method.setAccessible(true);
                    initialiser = method;
                }
            }
            blanks = found;
        }

        /** The program's own classes come first, which spares a fruitless search and its exception. */
        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // Our own Javac lies beside the host, of which there must be only one.
            ClassFile file = name.equals(Host.class.getName()) ? null : fileOf(name);
            if (file == null) {
                return super.loadClass(name, resolve);
            }
            keepsState |= file.keepsState;
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, file.bytes, 0, file.bytes.length);
        }
    }
}
