//! The limits on RON text.

use rules::ron_text::{MAX_BYTES, MAX_DEPTH, MAX_ESCAPES, parse};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
struct Known {
    known: u8,
}

fn read(unknown: &str) -> Result<u8, String> {
    let text = format!("(\nunknown: {unknown}, known: 1)");
    parse::<Known>(text.as_bytes()).map(|it| it.known).map_err(|error| error.to_string())
}

#[test]
fn nesting_is_read_to_the_limit_and_refused_past_it() {
    for (open, close) in [("(", ")"), ("[", "]"), ("{1:", "}"), ("Some(", ")"), ("A(a:", ")")] {
        let nested = |depth| read(&format!("{}1{}", open.repeat(depth), close.repeat(depth)));
        assert_eq!(nested(MAX_DEPTH - 1), Ok(1));
        for depth in [MAX_DEPTH, 200_000] {
            let error = nested(depth).unwrap_err();
            assert!(error.starts_with("line 2") && error.contains("more than 64 deep"), "{error}");
        }
    }
}

#[test]
fn so_is_that_of_comments() {
    let nested = |depth| read(&format!("{}{} 1", "/* ".repeat(depth), "*/ ".repeat(depth)));
    assert_eq!(nested(MAX_DEPTH), Ok(1));
    assert!(nested(200_000).unwrap_err().contains("comments are nested more than 64 deep"));
}

#[test]
fn only_real_brackets_count() {
    let quoted = r###"["(\"(\\", r#"(" ("#, r##"(#"# ("##, r"(\", '(', '\'', '"', 'é', /* ( /* ( */ " */ // ' (
        1],"###;
    assert_eq!(read(&format!("[{}]", quoted.repeat(100))), Ok(1));
    let error = read(&format!("[{quoted}{}", "[".repeat(MAX_DEPTH))).unwrap_err();
    assert!(error.starts_with("line 3") && error.contains("more than 64 deep"), "{error}");
}

#[test]
fn a_string_of_endless_escapes_is_refused() {
    let escapes = |count| read(&format!("\"{}\"", "\\n".repeat(count)));
    assert_eq!(escapes(MAX_ESCAPES), Ok(1));
    assert!(escapes(4_000_000).unwrap_err().contains("more than 1024 escapes"));
}

#[test]
fn a_huge_text_is_refused_and_a_huge_name_is_not_quoted_whole() {
    assert!(parse::<Known>(&vec![0; MAX_BYTES + 1]).unwrap_err().cause.contains("128 MiB"));
    let error = parse::<Known>(format!("{}()", "A".repeat(100_000)).as_bytes()).unwrap_err();
    assert!(error.cause.len() <= 1000);
}
