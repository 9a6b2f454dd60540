//! What a Java program can reach: the packages that it names, and a few classes in the usual ones.

use std::ops::Range;

use super::Found;
use super::paths::{Call, Mode};
use super::words::{Words, is_among};
use crate::syntax::lexer::is_name;

const HARMLESS_PACKAGES: &str = "java.awt java.awt.geom java.io java.lang java.math java.nio java.nio.charset java.nio.file \
    java.text java.time java.util java.util.concurrent java.util.concurrent.atomic java.util.function java.util.regex \
    java.util.stream";
/// What is harmful in them.
const EXCEPTIONS: &str = "ProcessBuilder ProcessHandle RandomAccessFile FileSystems getFileSystem Desktop Robot Toolkit \
    ClassLoader getClassLoader ServiceLoader forName getMethod getMethods getDeclaredMethod getDeclaredMethods \
    getConstructor getDeclaredConstructor loadLibrary native toURL";
/// What is harmful in the rest of `java.base`, all of which a compact file has without an import.
const IN_THE_BASE_MODULE: &str = "Socket ServerSocket DatagramSocket MulticastSocket SocketFactory ServerSocketFactory \
    SSLSocketFactory SSLServerSocketFactory SSLContext URL URLClassLoader InetAddress Inet4Address Inet6Address InetSocketAddress \
    FileChannel SocketChannel ServerSocketChannel DatagramChannel AsynchronousFileChannel AsynchronousSocketChannel \
    AsynchronousServerSocketChannel AsynchronousChannelProvider SelectorProvider Selector FileSystemProvider ZipFile JarFile \
    MethodHandles Linker SymbolLookup ToolProvider";
/// Methods that are harmful only in a program that has one of these.
const METHODS: [(&str, &str); 2] = [
    ("Runtime", "exec load"),
    (
        "File toFile",
        "delete deleteOnExit renameTo mkdir mkdirs createNewFile createTempFile setReadOnly setWritable setReadable \
        setExecutable setLastModified",
    ),
];
const READING_FILES: &str = "readAllLines readAllBytes readString lines newBufferedReader newInputStream exists";
const READERS: &str = "FileInputStream FileReader";
const WRITERS: &str = "FileOutputStream FileWriter PrintWriter PrintStream Formatter";

pub fn search(words: &Words) -> Found {
    let mut found = Found::default();
    found.doubts.extend(foreign_names(words));
    let is_used = |at: &usize| words.at(at + 1) != ";";
    found.doubts.extend(words.places(EXCEPTIONS).filter(is_used));
    found.doubts.extend(words.places(IN_THE_BASE_MODULE).filter(is_used));
    for (_, methods) in METHODS.iter().filter(|(owners, _)| words.places(owners).any(|at| is_used(&at))) {
        found.doubts.extend(words.places(methods));
    }
    found.doubts.extend(words.places("Files").filter(|at| is_used(at) && !is_among(words.at(at + 2), READING_FILES)));

    for (at, word) in words.all().filter(|(_, word)| word.starts_with(['F', 'P'])) {
        let is_made = words.at(at + 1) == "(";
        let (bracket, mode) = match (word, words.at(at + 2), words.at(at + 3)) {
            ("Paths", "get", "(") | ("Path", "of", "(") => (at + 3, Mode::Names),
            ("File", ..) if is_made => (at + 1, Mode::Names),
            _ if is_made && is_among(word, READERS) => (at + 1, Mode::Reads),
            _ if is_made && is_among(word, WRITERS) => (at + 1, Mode::Writes),
            // A subclass or a method reference could be given any path.
            _ => {
                let is_indirect = words.before(at) == "extends" || words.at(at + 1) == ":";
                found.doubts.extend((is_indirect && is_among(word, WRITERS)).then_some(at));
                continue;
            }
        };
        let whole = words.through(at, bracket);
        let path = if mode == Mode::Names { bracket + 1..whole.end - 1 } else { words.expression(bracket + 1, false) };
        found.calls.push(Call { path: if is_stream(words, &path) { 0..0 } else { path }, whole, mode });
    }
    found
}

/// Where it takes something from a package that is neither its own nor known.
fn foreign_names(words: &Words) -> Vec<usize> {
    let package = |at: usize| {
        let parts =
            words.dotted(at).into_iter().take_while(|part| !part.starts_with(char::is_uppercase) && *part != "*");
        parts.collect::<Vec<_>>().join(".")
    };
    let own: Vec<_> = words.places("package").map(|at| words.dotted(at + 1).join(".") + ".").collect();
    let is_import =
        |at: usize| words.before(at) == "import" || words.before(at) == "static" && words.before(at - 1) == "import";
    let is_foreign = |at: usize| {
        let whole = words.dotted(at).join(".");
        !is_among(&package(at), HARMLESS_PACKAGES) && !own.iter().any(|own| whole.starts_with(own))
    };
    let foreign = |(at, word): (usize, &str)| {
        let is_full_name =
            is_among(word, "java javax jdk sun") && words.at(at + 1) == "." && words.before(at) != "package"
                || words.before(at) == "module" && is_import(at - 1);
        if is_import(at) && !is_among(word, "static module") && is_foreign(at) {
            // An editor adds imports that nothing uses.
            let class = words.dotted(at).pop()?;
            if class == "*" { Some(at) } else { words.places(class).nth(1) }
        } else {
            let is_first = !words.is_member(at) || word == "sun";
            let is_base_module = words.before(at) == "module" && words.dotted(at) == ["java", "base"];
            (is_full_name && is_first && !is_base_module && !is_import(at) && is_foreign(at)).then_some(at)
        }
    };
    words.all().filter_map(foreign).collect()
}

/// Whether a constructor's argument is something that is open already.
fn is_stream(words: &Words, argument: &Range<usize>) -> bool {
    let is_stream_type = |word: &str| ["Stream", "Writer", "Builder"].iter().any(|end| word.ends_with(end));
    match [0, 1, 2].map(|ahead| words.at(argument.start + ahead)) {
        ["System" | "FileDescriptor", ".", "in" | "out" | "err"] => argument.len() == 3,
        ["new", class, _] => is_stream_type(class),
        [name, ..] => {
            let types = words.places(name).map(|at| words.before(at)).filter(|&word| is_name(word) && word != "return");
            let types: Vec<_> = types.collect();
            argument.len() == 1 && !types.is_empty() && types.into_iter().all(is_stream_type)
        }
    }
}
