//! The benchmark's inputs. Amounts and commands are uniformly random.

use std::fs::File;
use std::io::{BufWriter, Write};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

type Make = fn(&mut Sheet);

pub struct Workload {
    pub problem: &'static str,
    pub name: &'static str,
    /// The least acceptable ratio, and the goal.
    pub targets: (u32, u32),
    pub make: Make,
}

const fn workload(problem: &'static str, name: &'static str, targets: (u32, u32), make: Make) -> Workload {
    Workload { problem, name, targets, make }
}

pub const WORKLOADS: &[Workload] = &[
    workload("rain", "N = M = 1000, amounts 0..100", (50, 300), |sheet| sheet.rain(1000, 1000, 100)),
    workload("rain", "N = M = 1000, amounts 0..2", (50, 300), |sheet| sheet.rain(1000, 1000, 2)),
    workload("firestorm", "N = 10, Q = 1000, amounts 0..100", (100, 300), |sheet| {
        sheet.firestorm(10, 1000, 0, (0, 100));
    }),
    workload("firestorm", "N = 10, Q = 1000, amounts 0..30", (40, 100), |sheet| sheet.firestorm(10, 1000, 0, (0, 30))),
    workload("firestorm", "N = 10, Q = 300, 30% empty, the rest 50..100", (25, 100), |sheet| {
        sheet.firestorm(10, 300, 30, (50, 100));
    }),
    workload("fireball", "N = 500, M = 250,000, K = 1000", (5, 20), |sheet| sheet.fireball(500, 500, 1000)),
    workload("tornado", "N = 2999", (2, 5), |sheet| sheet.tornado(2999)),
    workload("blizzard", "N = 499, full, M = 1000", (5, 20), |sheet| sheet.blizzard(499, 1000)),
];

pub const SCALING: &[(&str, &str, Make)] = &[
    ("rain", "N = 1000, M = 1000", |sheet| sheet.rain(1000, 1000, 100)),
    ("rain", "10× the cells", |sheet| sheet.rain(3162, 1000, 100)),
    ("rain", "10× the moves", |sheet| sheet.rain(1000, 10_000, 100)),
    ("firestorm", "N = 10, Q = 1000", |sheet| sheet.firestorm(10, 1000, 0, (0, 100))),
    ("firestorm", "16× the cells", |sheet| sheet.firestorm(12, 1000, 0, (0, 100))),
    ("firestorm", "10× the casts", |sheet| sheet.firestorm(10, 10_000, 0, (0, 100))),
    ("fireball", "10,000 light balls, N = 4000", |sheet| sheet.fireball(4000, 100, 2)),
    ("fireball", "16× the cells", |sheet| sheet.fireball(16_000, 100, 2)),
    ("replicate", "S = 10, thousands of fish", |sheet| sheet.replicate(10)),
    ("replicate", "S = 100, past 2^64 fish", |sheet| sheet.replicate(100)),
];

/// Writes the file `input`, a line at a time.
pub fn write(make: Make) {
    let mut sheet = Sheet { file: BufWriter::new(File::create("input").unwrap()), dice: ChaCha8Rng::seed_from_u64(1) };
    make(&mut sheet);
    sheet.file.flush().unwrap();
}

pub struct Sheet {
    file: BufWriter<File>,
    dice: ChaCha8Rng,
}

impl Sheet {
    fn roll(&mut self, low: u32, high: u32) -> u32 {
        low + self.dice.next_u32() % (high - low + 1)
    }

    fn line(&mut self, numbers: &[u32]) {
        writeln!(self.file, "{}", numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")).unwrap();
    }

    fn rows(&mut self, rows: u32, columns: u32, mut value: impl FnMut(&mut Self, u32, u32) -> u32) {
        for row in 0..rows {
            let numbers: Vec<u32> = (0..columns).map(|column| value(self, row, column)).collect();
            self.line(&numbers);
        }
    }

    fn records(&mut self, count: u32, highest: &[u32]) {
        self.rows(count, highest.len() as u32, |sheet, _, field| sheet.roll(1, highest[field as usize]));
    }

    fn rain(&mut self, side: u32, moves: u32, most: u32) {
        self.line(&[side, moves]);
        self.rows(side, side, |sheet, _, _| sheet.roll(0, most));
        self.records(moves, &[8, 1000]);
    }

    fn firestorm(&mut self, order: u32, casts: u32, percent_empty: u32, (least, most): (u32, u32)) {
        self.line(&[order, casts]);
        self.rows(
            1 << order,
            1 << order,
            |sheet, _, _| if sheet.roll(0, 99) < percent_empty { 0 } else { sheet.roll(least, most) },
        );
        self.rows(1, casts, |sheet, _, _| sheet.roll(0, order));
    }

    /// The balls start on a lattice, `across` to a side. Light ones vanish where they meet, and so never multiply.
    fn fireball(&mut self, side: u32, across: u32, heaviest: u32) {
        self.line(&[side, across * across, 1000]);
        self.rows(across * across, 5, |sheet, ball, field| match field {
            0 => 1 + ball / across * (side / across),
            1 => 1 + ball % across * (side / across),
            2 => sheet.roll(1, heaviest),
            4 => sheet.roll(0, 7),
            _ => sheet.roll(1, 1000),
        });
    }

    fn tornado(&mut self, side: u32) {
        self.line(&[side]);
        self.rows(
            side,
            side,
            |sheet, row, column| if (row, column) == (side / 2, side / 2) { 0 } else { sheet.roll(0, 1000) },
        );
    }

    fn blizzard(&mut self, side: u32, casts: u32) {
        self.line(&[side, casts]);
        self.rows(
            side,
            side,
            |sheet, row, column| if (row, column) == (side / 2, side / 2) { 0 } else { sheet.roll(1, 3) },
        );
        self.records(casts, &[4, side / 2]);
    }

    fn replicate(&mut self, rounds: u32) {
        self.line(&[10, rounds]);
        self.records(10, &[4, 4, 8]);
        self.records(1, &[4, 4]);
    }
}
