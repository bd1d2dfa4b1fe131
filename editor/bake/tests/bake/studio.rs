//! A throwaway project with the real palette.

use bake::Project;
use catalog::{Catalog, Part};
use resvg::tiny_skia::IntRect;
use std::collections::BTreeMap;
use std::fs;
use std::io::Cursor;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const FRAME: &str = r#"viewBox="-20 -20 40 40""#;
pub const BALL: &str = r#"<circle r="10" class="frog"/>"#;

pub struct Studio(TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub words: String,
}

pub fn svg(attributes: &str, body: &str) -> String {
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {attributes}>\n{body}\n</svg>\n")
}

impl Studio {
    pub fn new() -> Self {
        let studio = Self(TempDir::new().unwrap());
        studio.write("palette.css", include_str!("../../../../data/art/palette.css"));
        studio
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path_in_art: &str, text: &str) {
        let file = self.path("data/art").join(path_in_art);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text).unwrap();
    }

    pub fn draw(&self, name: &str, attributes: &str, body: &str) {
        self.write(&format!("{name}.svg"), &svg(attributes, body));
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        let output = Command::new(env!("CARGO_BIN_EXE_bake"))
            .args(arguments)
            .current_dir(self.0.path())
            .output()
            .unwrap();
        Outcome {
            status: output.status.code(),
            words: String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        }
    }

    pub fn bake(&self) -> Catalog {
        let outcome = self.run(&[]);
        assert_eq!(outcome.status, Some(0), "{}", outcome.words);
        Project::at(self.0.path()).catalog().unwrap()
    }

    /// Bakes one picture, and gives its first part and its atlas.
    pub fn bake_one(attributes: &str, body: &str) -> (Part, Image) {
        let studio = Self::new();
        studio.draw("city/thing", attributes, body);
        let part = studio.bake().pictures["thing"].views[0].parts[0].clone();
        (part, studio.image("data/atlases/city.png"))
    }

    pub fn baked_files(&self) -> BTreeMap<String, Vec<u8>> {
        let files = fs::read_dir(self.path("data/atlases")).unwrap().map(Result::unwrap);
        files
            .map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap()))
            .collect()
    }

    pub fn image(&self, path: &str) -> Image {
        let bytes = Cursor::new(fs::read(self.path(path)).unwrap());
        let mut reader = png::Decoder::new(bytes).read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut rgba).unwrap().width;
        Image { width, pixels: rgba.as_chunks().0.to_vec() }
    }
}

pub struct Image {
    pub width: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Image {
    pub fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels[(y * self.width + x) as usize]
    }

    /// The pixel at a point of the picture, at the default density.
    pub fn at_point(&self, part: &Part, x: f32, y: f32) -> [u8; 4] {
        let (across, down) = (2.0 * (x - part.rect.0), 2.0 * (y - part.rect.1));
        self.at(part.pixels.0 + across as u32, part.pixels.1 + down as u32)
    }
}

pub fn rect(x: u32, y: u32, width: u32, height: u32) -> IntRect {
    IntRect::from_xywh(x as i32, y as i32, width, height).unwrap()
}

pub fn none_overlap(rects: &[IntRect]) -> bool {
    (0..rects.len())
        .all(|index| rects[..index].iter().all(|other| other.intersect(&rects[index]).is_none()))
}
