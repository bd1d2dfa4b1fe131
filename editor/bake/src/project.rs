//! The things that can be done to a project's art: bake it, check it and look at it.

use crate::atlas::{self, BakedAtlas, Pictures};
use crate::fault::Faults;
use crate::ledger::Ledger;
use crate::names::{self, Name};
use crate::palette::Palette;
use crate::render::render;
use crate::sheet::{self, SheetOptions};
use crate::sources::{self, Source};
use crate::{catalog_text, icon, parallel};
use catalog::Catalog;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, iter};

const CATALOG: &str = "catalog.ron";
const LEDGER: &str = "ledger.ron";
const PALETTE: &str = "palette.css";

pub struct Project {
    root: PathBuf,
    art: PathBuf,
    atlases: PathBuf,
}

impl Project {
    pub fn at(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            art: root.join("data/art"),
            atlases: root.join("data/atlases"),
        }
    }

    /// Writes the catalog, and the atlases whose sources have changed, which it gives. If any source
    /// has a fault, nothing is written.
    pub fn bake(&self) -> Result<Vec<BakedAtlas>, Faults> {
        let (css, palette) = self.read_palette()?;
        let mut faults = Faults::default();
        let mut sources = sources::read_all(&self.art, &mut faults);
        faults.add(names::duplicates(&sources, &self.art));
        let ledger = Ledger::of(&self.art, &css, &sources);
        let mut catalog = Catalog {
            sources: sources::fingerprint(&self.art, iter::once(&css).chain(&sources)),
            palette: palette.fills.clone(),
            ..self.unchanged(&ledger)
        };
        let is_kept = |name: Name| catalog.atlases.iter().any(|atlas| atlas.name == name.atlas);
        sources.retain(|source| !Name::of(source, &self.art).is_ok_and(is_kept));

        let folders = self.render_folders(&sources, &palette, &mut faults);
        let numbered = ledger.atlases().enumerate();
        let numbered: Vec<_> =
            numbered.filter_map(|(index, name)| Some((index, name, folders.get(name)?))).collect();
        let baked = parallel::map(&numbered, |&(index, name, pictures)| {
            atlas::bake(index, name, pictures)
                .map_err(|cause| Faults::one(&self.art.join(name), cause))
        });
        let baked: Vec<_> = baked.into_iter().filter_map(|atlas| faults.note(atlas)).collect();
        let baked = faults.or(baked)?;
        catalog.atlases.extend(baked.iter().map(|baked| baked.atlas.clone()));
        catalog.atlases.sort_by(|a, b| a.name.cmp(&b.name));
        catalog.pictures.extend(baked.iter().flat_map(|baked| baked.pictures.clone()));
        self.write(&catalog, &ledger, &baked)?;
        Ok(baked)
    }

    /// What still holds of the last catalog, with its atlases numbered as in the next.
    fn unchanged(&self, ledger: &Ledger) -> Catalog {
        let last = fs::read_to_string(self.atlases.join(LEDGER)).unwrap_or_default();
        let last: Ledger = ron::from_str(&last).unwrap_or_default();
        let mut catalog = self.catalog().unwrap_or_default();
        let holds = |name: &str| ledger.agrees_on(name, &last) && self.image(name).is_file();
        let numbers: Vec<_> = (catalog.atlases.iter())
            .map(|old| ledger.atlases().position(|new| *new == old.name && holds(new)))
            .collect();
        catalog.atlases.retain(|atlas| holds(&atlas.name));
        catalog.pictures.retain(|_, picture| {
            let number = numbers.get(picture.atlas).copied().flatten();
            number.map(|number| picture.atlas = number).is_some()
        });
        catalog
    }

    /// Whether the atlases were baked from the sources as they are now.
    pub fn is_fresh(&self) -> Result<bool, Faults> {
        let css = Source::read(&self.art.join(PALETTE))?;
        let mut faults = Faults::default();
        let sources = sources::read_all(&self.art, &mut faults);
        let fingerprint = sources::fingerprint(&self.art, iter::once(&css).chain(&sources));
        faults.or(self.catalog().is_some_and(|catalog| {
            catalog.sources == fingerprint
                && catalog.atlases.iter().all(|atlas| self.image(&atlas.name).is_file())
        }))
    }

    /// The catalog of the last bake, if there is a readable one.
    pub fn catalog(&self) -> Option<Catalog> {
        ron::from_str(&fs::read_to_string(self.atlases.join(CATALOG)).ok()?).ok()
    }

    /// Writes a contact sheet of these files and folders, and gives the files in each of its rows.
    pub fn sheet(
        &self,
        out: &Path,
        paths: &[PathBuf],
        options: &SheetOptions,
    ) -> Result<Vec<Vec<PathBuf>>, Faults> {
        let (css, palette) = self.read_palette()?;
        let ground = palette
            .fills
            .get(&options.on)
            .ok_or_else(|| Faults::one(&css.file, format!("has no colour \"{}\"", options.on)))?;
        let mut faults = Faults::default();
        let sources: Vec<_> =
            paths.iter().flat_map(|path| sources::read_all(path, &mut faults)).collect();
        let views = parallel::map(&sources, |source| render(source, &palette));
        let views: Vec<_> = views.into_iter().filter_map(|view| faults.note(view)).collect();
        let sheet = sheet::draw(&faults.or(views)?, *ground, options)
            .map_err(|cause| Faults::one(out, cause))?;
        write(out, &sheet.png)?;
        let mut files = sources.into_iter().map(|source| source.file);
        Ok(sheet.row_lengths.iter().map(|&length| files.by_ref().take(length).collect()).collect())
    }

    /// Writes the app's icon at each size, and gives the files.
    pub fn icon(&self) -> Result<Vec<String>, Faults> {
        let files =
            icon::bake(&Source::read(&self.root.join(icon::SOURCE))?, &self.read_palette()?.1)?;
        files
            .into_iter()
            .map(|(file, bytes)| write(&self.root.join(file), &bytes).map(|()| file.to_owned()))
            .collect()
    }

    fn read_palette(&self) -> Result<(Source, Palette), Faults> {
        let css = Source::read(&self.art.join(PALETTE))?;
        let palette = Palette::parse(&css.text).map_err(|causes| Faults::all(&css.file, causes))?;
        Ok((css, palette))
    }

    fn render_folders(
        &self,
        sources: &[Source],
        palette: &Palette,
        faults: &mut Faults,
    ) -> BTreeMap<String, Pictures> {
        let mut folders = BTreeMap::<String, Pictures>::new();
        let views = parallel::map(sources, |source| render(source, palette));
        for (source, view) in sources.iter().zip(views) {
            let (Some(name), Some(view)) =
                (faults.note(Name::of(source, &self.art)), faults.note(view))
            else {
                continue;
            };
            let views = folders.entry(name.atlas).or_default().entry(name.picture).or_default();
            if views.iter().any(|other| other.format.kind != view.format.kind) {
                let cause = "data-tile and data-slice must be the same in every view";
                faults.add(Faults::one(&source.file, cause));
            }
            views.push(view);
            views.sort_by_key(|view| view.facing);
        }
        folders
    }

    fn image(&self, atlas: &str) -> PathBuf {
        self.atlases.join(format!("{atlas}.png"))
    }

    fn write(
        &self,
        catalog: &Catalog,
        ledger: &Ledger,
        baked: &[BakedAtlas],
    ) -> Result<(), Faults> {
        let file = self.atlases.join(CATALOG);
        let text = catalog_text::to_text(catalog).map_err(|error| Faults::one(&file, error))?;
        fs::create_dir_all(&self.atlases).map_err(|error| Faults::one(&self.atlases, error))?;
        // Emptied first, so that no image is trusted after an interrupted bake.
        let ledger_file = self.atlases.join(LEDGER);
        write(&ledger_file, b"{}")?;
        let is_kept = |name: &str| catalog.atlases.iter().any(|atlas| atlas.name == name);
        for old in self.catalog().unwrap_or_default().atlases {
            let image = self.image(&old.name);
            if !is_kept(&old.name) && image.parent() == Some(&self.atlases) && image.is_file() {
                fs::remove_file(&image).map_err(|error| Faults::one(&image, error))?;
            }
        }
        for baked in baked {
            write(&self.image(&baked.atlas.name), &baked.png)?;
        }
        // Last, so that an interrupted bake is seen to be stale.
        write(&file, text.as_bytes())?;
        let text = ron::ser::to_string_pretty(ledger, ron::ser::PrettyConfig::new().new_line("\n"));
        write(&ledger_file, text.map_err(|error| Faults::one(&ledger_file, error))?.as_bytes())
    }
}

fn write(file: &Path, bytes: &[u8]) -> Result<(), Faults> {
    fs::write(file, bytes).map_err(|error| Faults::one(file, error))
}
