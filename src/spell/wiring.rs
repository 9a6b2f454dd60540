//! Connects the files that every spell's folder has.

/// Declares `SPELL` from the fields that are given. The others, and [`Wired`](super::Wired), come from
/// the spell's folder and from the files that bear its name.
macro_rules! spell {
    (name: $name:literal, $($field:ident: $value:expr,)*) => {
        pub static SPELL: $crate::spell::Spell = $crate::spell::Spell {
            name: $name,
            $($field: $value,)*
            read: |reader| Ok(Box::new(input::read(reader)?)),
            limits: input::LIMITS,
            phases: scene::PHASES,
            shapes: cases::SHAPES,
            suite: cases::SUITE,
            mistakes: || $crate::spell::mistake::listed(mistakes::PATCHES),
            guide: $crate::text::Text::new(include_str!("guide.ko.md"), include_str!("guide.md")),
            validator: include_str!("validator.py"),
            example: include_str!(concat!("../../../examples/", $name, ".txt")),
            painter: include_str!(concat!("../../../web/spells/", $name, ".js")),
            solutions: $crate::spell::Solutions {
                cpp: include_str!(concat!("../../../solutions/", $name, "/solution.cpp")),
                python: include_str!(concat!("../../../solutions/", $name, "/solution.py")),
                slips: include_str!(concat!("../../../solutions/", $name, "/slips.txt")),
            },
        };

        impl $crate::spell::Wired for input::Input {
            fn play_as(
                &self,
                model: &[$crate::spell::mistake::Variant],
                watcher: &mut dyn $crate::spell::frame::Watcher,
            ) -> std::ops::ControlFlow<(), $crate::spell::Answer> {
                rules::play(self, &$crate::spell::mistake::patched(rules::RIGHT, mistakes::PATCHES, model), watcher)
            }

            fn smaller(&self) -> $crate::spell::Candidates<'_> {
                Box::new(shrink::smaller(self).map(|input| Box::new(input) as _))
            }

            fn hazards(&self) -> Vec<&'static $crate::spell::mistake::Hazard> {
                hazards::of(self)
            }

            #[cfg(test)]
            fn measure(&self, gauge: &mut $crate::spell::gauge::Gauge) -> $crate::spell::Answer {
                quantities::measure(self, gauge)
            }
        }
    };
}
pub(crate) use spell;
