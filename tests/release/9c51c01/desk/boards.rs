//! Prints a wrong board for `rain.txt`.

fn main() {
    print!("after the copy: [[0, 7, 6], [3, 4, 4], [1, 4, 2]]");
}
