use crate::{Call, Display, Log, Picture, Process, SaveDir};
use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::TempDir;

pub const CORE: &str = "scenes/city/core.rgs";
pub const CAMPAIGN: &str = "scenes/arenas/campaign.rgs";
pub const FOREST: &str = "scenes/aninomaly/forest.rgs";
pub const WORKSHOP: &str = "scenes/loosejaw/workshop.rgs";

/// The steps of the example input file, which eats and digests the Street Donut.
pub const EXAMPLE: &str = r#"Wait(30), DoubleTap("Street Donut"), Wait(60), Tap("Belly"), Wait(30), Tap("Digest all"), Wait(60)"#;

/// Open ground with nothing to eat. The frog is at (0, 0) and faces north.
const YARD: &str = r#"
    Create(Pivot, "Yard"),
    Node(Pivot, "Bounds", 0, 0), Attach(".", "Bounds"),
    Node(Pivot, "Tongue", 0, 0), Attach(".", "Tongue"),
    Add("data/prefabs/markers/frog.rgs", "Frog", 0, 0),
    Add("data/prefabs/markers/restock_point.rgs", "Restock Point", 1000, 1000),"#;

/// The root of the checkout. It is found at run time, since clones share one build.
pub fn checkout() -> PathBuf {
    let here = env::current_dir().unwrap();
    let root = here.ancestors().find(|folder| folder.join(CORE).is_file());
    root.expect("run the tests from inside a checkout").to_owned()
}

/// The text of a file. A relative path starts at the checkout.
pub fn read(path: &str) -> String {
    fs::read_to_string(checkout().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// A test's own binary is in `deps`, in the folder of its profile.
fn binary(profile: &str, name: &str) -> PathBuf {
    let this = env::current_exe().unwrap();
    let folder = this.ancestors().nth(3).unwrap().join(profile);
    let path = folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    assert!(path.is_file(), "{} has not been built; run ./dev test", path.display());
    path
}

/// A scratch folder. Its commands run in the checkout, with no display and a home of their own.
///
/// Paths are strings, so that they sit in one array with the flags.
pub struct Desk {
    folder: TempDir,
    files_named: Cell<u32>,
}

impl Default for Desk {
    fn default() -> Self {
        Self { folder: TempDir::new().unwrap(), files_named: Cell::new(0) }
    }
}

impl Desk {
    /// A path that nothing has used yet, ending in `name`.
    pub fn path(&self, name: &str) -> String {
        let number = self.files_named.replace(self.files_named.get() + 1);
        self.folder.path().join(format!("{number}-{name}")).to_str().unwrap().to_owned()
    }

    pub fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn folder(&self, name: &str) -> String {
        let path = self.path(name);
        fs::create_dir(&path).unwrap();
        path
    }

    /// A RON file that lists `items`: input steps, or the editor's operations.
    pub fn list(&self, items: &str) -> String {
        self.file("list.ron", format!("[{items}]"))
    }

    pub fn game(&self, args: &[&str]) -> Call {
        self.call(&binary("debug", "frog-city-feast"), args)
    }

    /// The release build, which only `./dev soak` makes.
    pub fn release(&self, args: &[&str]) -> Call {
        self.call(&binary("release", "frog-city-feast"), args).patient()
    }

    pub fn editor(&self, args: &[&str]) -> Call {
        self.call(&binary("debug", "editor"), args)
    }

    /// The commands' `HOME`, which holds their `XDG_DATA_HOME`. It does not exist at first.
    pub fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    /// An empty folder for `--save-dir`.
    pub fn save_dir(&self) -> SaveDir<'_> {
        SaveDir::new(self)
    }

    fn call(&self, program: &Path, args: &[&str]) -> Call {
        let home = self.home();
        Call::new(program, args)
            .inside(checkout())
            .env("HOME", &home)
            .env("XDG_DATA_HOME", home.join("data"))
    }

    /// Plays input steps on a scene.
    pub fn play(&self, scene: &str, steps: &str) -> Log {
        self.game(&["run", scene, "--input", &self.list(steps)]).succeeds().log()
    }

    /// Starts a scene in a real window, where the game prints its events as it plays.
    pub fn open_window(&self, display: &Display, scene: &str) -> Process {
        self.game(&[scene, "--seed", "1", "--save-dir", &self.folder("saves")]).on(display).start()
    }

    /// A scene's first frame.
    pub fn photograph(&self, display: &Display, scene: &str) -> Picture {
        let shot = self.path("shot.png");
        self.game(&["run", scene, "--ticks", "1", "--shot", &shot]).on(display).succeeds();
        Picture::read(&shot)
    }

    /// A copy of a scene, changed by the flags of `editor edit`.
    pub fn edited(&self, scene: &str, flags: &[&str]) -> String {
        let out = self.path("edited.rgs");
        self.editor(&[&["edit", scene, "--out", &out], flags].concat()).succeeds();
        out
    }

    /// A new level of open ground, furnished by the editor's operations. The frog is at (0, 0) and
    /// faces north. A test that owns its level does not break when a designer moves a bench.
    pub fn yard(&self, ops: &str) -> String {
        let scene = self.path("yard.rgs");
        self.editor(&["edit", &scene, "--ops", &self.list(&format!("{YARD}{ops}"))]).succeeds();
        scene
    }

    /// A copy of the core that starts in another state: a `Start` script's fields and their values.
    pub fn core_with(&self, start: &[(&str, &str)], ops: &str) -> String {
        let set = |(field, value): &(&str, &str)| format!(r#"Set(".", "{field}", "{value}"),"#);
        let fields: String = start.iter().map(set).collect();
        let ops = format!(r#"Node(Pivot, "Start", 0, 0), Attach(".", "Start"), {fields} {ops}"#);
        self.edited(CORE, &["--ops", &self.list(&ops)])
    }

    pub fn dump(&self, scene: &str) -> String {
        self.editor(&["dump", scene]).succeeds().stdout
    }
}
