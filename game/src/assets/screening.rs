//! A look at a scene's text before Fyrox parses it. Its parser recurses without limit, and says
//! little about a file that is cut off or is no scene at all.

use fyrox::core::uuid::Uuid;
use fyrox::core::visitor::Visitor;
use std::collections::BTreeSet;

/// Nodes are stored side by side, so even the deepest real scene stays under 30.
const DEEPEST_NESTING: usize = 100;
/// The city, which is the largest scene, is under 1 MiB.
const LARGEST_MIB: usize = 16;
/// With those of its prefabs. The city has under 1,000.
pub const MOST_NODES: usize = 20_000;
/// Of nodes under nodes, and of prefabs in prefabs. Fyrox recurses through both.
pub const DEEPEST_TREE: usize = 64;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the file is empty")]
    Empty,
    #[error("this is not a Fyrox scene in text form")]
    NotAScene,
    #[error("the file is cut off: it ends in the middle of the scene")]
    CutOff,
    #[error("the file has a closing brace too many on line {0}")]
    Unbalanced(usize),
    #[error("the file is nested more than {DEEPEST_NESTING} deep")]
    TooDeep,
    #[error("the file has an unresolved merge conflict on line {0}")]
    MergeConflict(usize),
    #[error("the file is over {LARGEST_MIB} MiB; split it into several scenes")]
    TooLarge,
    #[error("with its prefabs it has over {MOST_NODES} nodes; split it into several scenes")]
    TooManyNodes,
    #[error("its nodes or its prefabs are over {DEEPEST_TREE} deep; flatten the tree")]
    TreeTooDeep,
}

pub fn without_byte_order_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Checks that `text` has the outline of a scene, and gives every UUID in it. Some are prefabs'.
pub fn screen(text: &[u8]) -> Result<BTreeSet<Uuid>, Flaw> {
    if text.trim_ascii().is_empty() {
        return Err(Flaw::Empty);
    }
    if !text.starts_with(Visitor::MAGIC_ASCII_CURRENT.as_bytes()) {
        return Err(Flaw::NotAScene);
    }
    if text.len() > LARGEST_MIB << 20 {
        return Err(Flaw::TooLarge);
    }
    let mut ids = BTreeSet::new();
    let (mut depth, mut line, mut quoted) = (0_usize, 1, false);
    for (index, &byte) in text.iter().enumerate() {
        let (before, rest) = text.split_at(index);
        match byte {
            b'\n' => line += 1,
            b'"' if !(quoted && before.ends_with(b"\\")) => quoted = !quoted,
            _ if quoted => {}
            b'{' if depth == DEEPEST_NESTING => return Err(Flaw::TooDeep),
            b'{' => depth += 1,
            b'}' => depth = depth.checked_sub(1).ok_or(Flaw::Unbalanced(line))?,
            b'<' if rest.starts_with(b"<<<<<<<") => return Err(Flaw::MergeConflict(line)),
            b'<' => ids.extend(uuid_field(rest)),
            _ => {}
        }
    }
    if depth > 0 || !text.trim_ascii_end().ends_with(b"}") {
        return Err(Flaw::CutOff);
    }
    Ok(ids)
}

/// How many scripts the scene's text holds.
pub fn count_scripts(text: &[u8]) -> usize {
    let lines = text.split(|&byte| byte == b'\n');
    lines.filter(|line| line.trim_ascii_start().starts_with(b"ScriptData[")).count()
}

/// The name of the first node that has a script of a type that is not known.
pub fn owner_of_an_unknown_script(text: &[u8], is_known: impl Fn(Uuid) -> bool) -> Option<String> {
    let (text, mut node, mut kind) = (String::from_utf8_lossy(text), None, None);
    for line in text.lines().map(str::trim_start) {
        if let Some((_, rest)) = line.split_once("[Name<str:\"") {
            node = rest.split_once("\">IsResourceInstance").map(|(name, _)| name).or(node);
        } else if let Some((_, rest)) = line.split_once("[TypeUuid") {
            kind = uuid_field(rest.as_bytes());
        } else if line.starts_with("ScriptData[") && !kind.is_some_and(&is_known) {
            return node.map(str::to_owned);
        }
    }
    None
}

fn uuid_field(text: &[u8]) -> Option<Uuid> {
    let value = text.strip_prefix(b"<uuid:")?.split(|&byte| byte == b'>').next()?;
    Uuid::try_parse_ascii(value.trim_ascii()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCENE: &str = "FTAX:2;\nRoot[]\n{\nNode[Name<str:\"a \\\" } {{\">\
        Id<uuid:7b0c7a52-3f0e-4c59-9d0a-0d8f3f1f2a11>]\n{}\n}\n";

    #[test]
    fn braces_in_a_name_are_only_text() {
        let ids = screen(SCENE.as_bytes()).unwrap();
        assert_eq!(ids.len(), 1);
    }

    #[test]
    fn a_scene_cut_at_any_byte_is_refused() {
        for length in 0..SCENE.trim_end().len() {
            assert!(screen(&SCENE.as_bytes()[..length]).is_err(), "cut at {length}");
        }
    }

    #[test]
    fn endless_nesting_is_refused() {
        let text = format!("FTAX:2;{}", "A[]{".repeat(1_000_000));
        assert_eq!(screen(text.as_bytes()), Err(Flaw::TooDeep));
    }

    #[test]
    fn a_merge_conflict_is_named_with_its_line() {
        let text = SCENE.replace("{}", "<<<<<<< ours\n{}");
        assert_eq!(screen(text.as_bytes()), Err(Flaw::MergeConflict(5)));
    }
}
