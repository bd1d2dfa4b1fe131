use serde_json::Value;

/// Holds a line of `bench` to the budgets that do not depend on the machine.
#[track_caller]
pub fn assert_within_counts(report: &Value) {
    let draw_calls = if report["overlay"] == true { 200.0 } else { 100.0 };
    for (name, most) in [
        ("draw_calls", draw_calls),
        ("triangles", 50_000.0),
        ("video_mib", 128.0),
        ("heap_mib", 96.0),
    ] {
        let figure = report[name].as_f64().unwrap_or_default();
        assert!(figure > 0.0 && figure <= most, "{name} should be up to {most} in {report}");
    }
}
