//! A problem's right programs, embedded for export.

pub struct Solutions {
    pub cpp: Option<&'static str>,
    pub python: &'static str,
    /// Edits of the C++ one, a block for each mistake.
    pub slips: &'static str,
}

impl Solutions {
    /// The C++ solution with this mistake in it.
    pub fn with_slip(&self, id: &str) -> Option<String> {
        let (_, block) = self.slips.split_once(&format!("\n# {id}\n"))?;
        let quoted: Vec<&str> = block.lines().map_while(|line| line.split('`').nth(1)).collect();
        Some(quoted.as_chunks().0.iter().fold(self.cpp?.to_owned(), |code, [old, new]| code.replace(old, new)))
    }
}
