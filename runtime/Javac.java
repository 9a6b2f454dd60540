package sangeo;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import javax.tools.ToolProvider;

/** javac, with its arguments on standard input, one a line. Run in a host, it starts only once. */
public final class Javac {
    private Javac() {
    }

    public static void main(String[] unused) {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.exit(ToolProvider.getSystemJavaCompiler().run(null, null, null, reader.lines().toArray(String[]::new)));
    }
}
