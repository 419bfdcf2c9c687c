//! A flag either has an effect or is refused, and help lists only those that can have one.

use std::fs;

use crate::program::{command, finish, run};

fn listed_flags(subcommand: &str) -> Vec<String> {
    let help = run(&format!("{subcommand} -h")).out;
    let flag_in =
        |line: &str| Some(line.split_whitespace().take(2).find(|word| word.starts_with("--"))?.to_owned());
    help.lines().filter(|line| line.trim_start().starts_with('-')).filter_map(flag_in).collect()
}

/// The output and the files of a command, or `None` if it is refused.
fn result(arguments: &str) -> Option<(String, Vec<Vec<u8>>)> {
    let folder = tempfile::tempdir().unwrap();
    let run = finish(command(arguments).current_dir(&folder), "");
    let files = fs::read_dir(&folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap());
    (run.status != 2).then(|| (run.out, files.collect()))
}

#[test]
fn each_flag_of_export_changes_the_file_or_is_refused() {
    let changes = [
        "--step 40",
        "--to 3",
        "--speed 2",
        "--skip-rejections",
        "--hide-attacks",
        "--pruned",
        "--full-size",
        "--predict 2",
        "--key",
        "--blank",
        "--no-caption",
        "--panels stack",
        "--code python",
        "--theme dark",
        "--notation chess",
        "--one",
        "--all",
        "--board queens",
        "--call solve(n)",
        "--trust",
        "--arrays",
        "--seconds 1",
        "--frame 200x200",
        "--compare mrv",
        "--finish end",
        "--tour",
    ];
    let listed = listed_flags("export");
    let specific = &listed[..listed.iter().position(|flag| flag == "--help").unwrap()];
    for flag in specific.iter().filter(|flag| !["--output", "--view", "--language"].contains(&flag.as_str()))
    {
        assert!(changes.iter().any(|change| change.starts_with(flag)), "{flag} is not tried");
    }
    for base in [
        "-o a.pdf --step 2",
        "-o a.gif --view board -n 4 --step 2 --to 7 --theme light",
        "-o a.gif --view show -n 4 --theme light --seconds 2 --frame 320x180",
        "-o a.svg --view strip",
        "-o a.svg --view strip --strategy mrv --no-caption",
        "-o a.svg --view tree -n 6",
        "-o a.svg --view tree -n 6 --blank",
        "-o a.pdf --view map -n 5",
        "-o a.svg --view worksheet",
        "-o a.csv -n 5",
    ] {
        let plain = result(&format!("export {base}"));
        assert!(plain.is_some(), "{base}");
        for change in changes {
            assert!(result(&format!("export {base} {change}")) != plain, "{change} does nothing to {base}");
        }
    }
}

#[test]
fn a_flag_without_effect_is_refused_with_what_it_needs() {
    for (arguments, said) in [
        ("export -o a.png --speed 2", "--speed needs a GIF"),
        ("export -o a.gif --view tree", "--view needs an SVG, a PNG or a PDF"),
        ("export -o a.gif --strategy mark --skip-rejections", "--skip-rejections needs another --strategy"),
        ("export -o a.svg --panels stack --code rust", "--code needs --panels code"),
        ("trace --strategy mrv --one", "--one needs --of"),
        ("trace --format jsonl --notation chess", "--notation needs --format text"),
        ("trace --of - --trust", "--trust needs a program"),
        ("watch - --call solve(n)", "--call needs a program"),
        ("show --all --block a1", "--all needs --of"),
        ("show --link ?edit --step 1", "--step needs a search"),
        ("solve --base 1 --format grid", "--base needs a --position"),
        ("count --block a1 --queen-symbol x", "--queen-symbol needs a --position"),
        ("stats --theme dark", "--theme needs --output"),
        ("stats --strategy anneal --first", "--first needs another --strategy"),
        ("check --block a1 --command ls a.txt", "--command needs --run"),
        ("check --run --command ls --call f(n) a.rb", "--call needs a program"),
        ("check --run --base 1 a.py", "--base needs a file of answers"),
        ("--finish end", "--finish needs --compare"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = finish(command(arguments).current_dir(&folder), "");
        assert!(run.status == 2 && run.errors.contains(said), "{arguments}: {}", run.errors);
    }
}

#[test]
fn help_lists_no_flag_that_its_subcommand_never_uses() {
    let tuning = [
        "--values",
        "--start",
        "--pick",
        "--sideways",
        "--restarts",
        "--temperature",
        "--cooling",
        "--tries",
    ];
    let lists = |subcommand, flag: &str| listed_flags(subcommand).contains(&flag.to_owned());
    assert!(tuning.iter().all(|flag| lists("solve", flag) && !lists("count", flag)));
    assert!(
        lists("trace", "--notation")
            && !["solve", "count", "stats"].iter().any(|subcommand| lists(subcommand, "--notation"))
    );
    assert!(!run("count --help").out.contains("anneal"));
}

#[test]
fn a_seed_is_allowed_with_every_search() {
    for subcommand in ["solve", "count", "trace", "show", "stats", "export -o a.csv"] {
        assert!(result(&format!("{subcommand} -n 4 --seed 3")).is_some(), "{subcommand}");
    }
}
