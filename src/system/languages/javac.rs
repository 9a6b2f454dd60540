//! A Java compiler that stays alive, since explaining one program takes several builds, and each start costs a second.

use std::path::Path;
use std::process::Command;
use std::sync::Mutex;

use super::build::words;
use crate::judge::{Execution, Halt, Job, Language};
use crate::system::batch::Cancel;
use crate::system::host::Host;
use crate::system::launch::Launch;
use crate::system::process::TOOL_LIMITS;

/// As `runtime/Host.java` reads it.
pub fn request(main_class: &str, class_path: &Path) -> String {
    format!("{main_class} {}", class_path.display())
}

#[derive(Default)]
pub struct WarmJavac(Mutex<Option<(Host, Launch)>>);

impl WarmJavac {
    /// `jvm` starts a host, and `classes` holds ours. `None` if the host died.
    pub fn compile(
        &self,
        jvm: &Command,
        classes: &Path,
        arguments: &str,
        cancel: &Cancel,
    ) -> Result<Option<Execution>, Halt> {
        let mut slot = self.0.lock().expect("no build panics");
        if slot.as_ref().is_none_or(|(host, _)| !host.is_fit) {
            let mut launch = Launch::new()?;
            launch.profile.language = Some(Language::Java);
            (launch.host, launch.request) = (words(jvm), request("sangeo.Javac", classes));
            *slot = Some((Host::start(&launch, 1 << 30)?, launch));
        }
        let (host, launch) = slot.as_mut().expect("it was just started");
        host.run(launch, Job::plain(arguments), TOOL_LIMITS, cancel)
    }
}
