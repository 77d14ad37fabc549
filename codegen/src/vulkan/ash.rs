//! The structs of features that ash 0.38 has, and its names for their members.

pub const PATH: &str = "codegen/ash_0_38.txt";

const HEADING: &str = "\
# Structs of ash 0.38, each with its members. Do not edit.
# Record them again with `cargo run -p codegen -- --ash PATH/src/vk/definitions.rs`.
";

/// The text of the list for this `definitions.rs`.
pub fn record(source: &str) -> String {
    let mut list = HEADING.to_owned();
    for definition in source.split("\npub struct ").skip(1) {
        let mut lines = definition.lines();
        let name = lines.next().and_then(|line| line.split(['<', ' ', '(']).next()).unwrap_or("");
        let is_wanted = name.contains("Features") || name.ends_with("Limits");
        if name.starts_with("PhysicalDevice") && is_wanted {
            let body = lines.take_while(|line| *line != "}");
            let members =
                body.filter_map(|line| line.trim().strip_prefix("pub ")?.split(':').next());
            let members = members.filter(|name| !matches!(*name, "s_type" | "p_next" | "_marker"));
            list += &members.fold(name.to_owned(), |line, member| line + " " + member);
            list.push('\n');
        }
    }
    list
}

/// Each struct's name, with the names of its members.
pub fn parse(list: &str) -> impl Iterator<Item = (&str, Vec<&str>)> {
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    lines
        .filter_map(|line| line.split_once(' '))
        .map(|(name, rest)| (name, rest.split(' ').collect()))
}
