//! Writes the catalog with one picture to a line, which keeps it short and its diffs readable.

use catalog::Catalog;
use serde::Serialize;
use std::collections::BTreeMap;

pub fn to_text(catalog: &Catalog) -> Result<String, ron::Error> {
    let Catalog { sources, palette, atlases, pictures } = catalog;
    let atlases: String = atlases
        .iter()
        .map(|atlas| Ok(format!("    {},\n", ron::to_string(atlas)?)))
        .collect::<Result<_, ron::Error>>()?;
    Ok(format!(
        "// Made from data/art by `./dev bake`. Do not edit.\n\
         (\n  sources: {},\n  palette: {{\n{}  }},\n  atlases: [\n{atlases}  ],\n  pictures: {{\n{}  }},\n)\n",
        ron::to_string(sources)?,
        entries(palette)?,
        entries(pictures)?,
    ))
}

fn entries(map: &BTreeMap<String, impl Serialize>) -> Result<String, ron::Error> {
    map.iter()
        .map(|(name, value)| {
            Ok(format!("    {}: {},\n", ron::to_string(name)?, ron::to_string(value)?))
        })
        .collect()
}
