use serde_json::json;

use super::{Sandbox, bytes, small};

#[test]
fn prints_tables() {
    let expected = "\
Version       1.3
Generator     Khronos, version 0
Bound         2
Schema        0
Instructions  2
Bytes         40

Section       Count  Bytes  Share
header            0     20  50.0%
capabilities      1      8  20.0%
declarations      1     12  30.0%

Opcode        Count  Bytes  Share
OpTypeFloat       1     12  30.0%
OpCapability      1      8  20.0%
";
    assert_eq!(Sandbox::new().run_with_input(&["stats", "-"], &small()).stdout, expected);
}

#[test]
fn json_has_these_keys() {
    let module = [small(), bytes(&[0x1_FFF0])].concat();
    let expected = json!({
        "version": "1.3",
        "generator": {"name": "Khronos", "id": 0, "version": 0},
        "bound": 2,
        "schema": 0,
        "instructions": 3,
        "bytes": 44,
        "sections": [
            {"name": "header", "instructions": 0, "bytes": 20},
            {"name": "capabilities", "instructions": 1, "bytes": 8},
            {"name": "declarations", "instructions": 2, "bytes": 16},
        ],
        "opcodes": [
            {"name": "OpTypeFloat", "opcode": 22, "instructions": 1, "bytes": 12},
            {"name": "OpCapability", "opcode": 17, "instructions": 1, "bytes": 8},
            {"name": null, "opcode": 0xFFF0, "instructions": 1, "bytes": 4},
        ],
    });
    assert_eq!(Sandbox::new().run_with_input(&["stats", "--json", "-"], &module).json(), expected);
}
