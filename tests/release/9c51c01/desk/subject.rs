//! Solves rain, and misbehaves as its argument says.

use std::hash::{BuildHasher, RandomState};

const DIRECTIONS: [(i64, i64); 8] = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];

fn solve(least_to_evaporate: i64) -> i64 {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let at = |(row, column): (i64, i64)| (row * n + column) as usize;
    let (water, moves) = numbers[2..].split_at(at((n, 0)));
    let mut water = water.to_vec();
    let mut clouds = vec![(n - 1, 0), (n - 1, 1), (n - 2, 0), (n - 2, 1)];
    for command in moves.chunks(2) {
        let ((down, right), distance) = (DIRECTIONS[command[0] as usize - 1], command[1]);
        let mut rained = vec![false; water.len()];
        for cloud in &mut clouds {
            *cloud = ((cloud.0 + down * distance).rem_euclid(n), (cloud.1 + right * distance).rem_euclid(n));
            water[at(*cloud)] += 1;
            rained[at(*cloud)] = true;
        }
        for &(row, column) in &clouds {
            for cell in [(row - 1, column - 1), (row - 1, column + 1), (row + 1, column - 1), (row + 1, column + 1)] {
                if (0..n).contains(&cell.0) && (0..n).contains(&cell.1) && water[at(cell)] > 0 {
                    water[at((row, column))] += 1;
                }
            }
        }
        clouds = (0..n * n).map(|cell| (cell / n, cell % n)).collect();
        clouds.retain(|&cell| !rained[at(cell)] && water[at(cell)] >= least_to_evaporate);
        clouds.iter().for_each(|&cell| water[at(cell)] -= 2);
    }
    water.iter().sum()
}

fn main() {
    match std::env::args().nth(1).unwrap().as_str() {
        "right" => println!("{}", solve(2)),
        "mistaken" => println!("{}", solve(3)),
        "chatty" => println!("the answer is\n{}", solve(2)),
        "random" => println!("{}", RandomState::new().hash_one(()) >> 2),
        "endless" => loop {},
        "hoarding" => loop {
            std::hint::black_box(vec![1_u8; 1 << 20].leak());
        },
        "crashing" => panic!("on purpose"),
        other => panic!("no behaviour is called {other}"),
    }
}
