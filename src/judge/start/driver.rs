//! The files of one run: the user's sources, and a driver that calls the user's function and prints its result.
//!
//! Not translated: this file's string literals are source code.

use super::launch::Launch;
use crate::{
    judge::{
        hand_in::SourceFile,
        source::{Function, SourceOutline, closing_bracket_index},
    },
    options::Language,
};

/// What a driver prints before the value that the call returned.
pub(in crate::judge) const RESULT_PREFIX: char = '\u{1e}';
const PYTHON_DRIVER: &str = include_str!("../../../assets/drivers/queens_driver.py");
const JAVA_DRIVER: &str = include_str!("../../../assets/drivers/QueensDriver.java");
const CPP_DRIVER: &str = include_str!("../../../assets/drivers/queens_driver.hpp");
/// The headers that an online judge, such as LeetCode, includes automatically.
const C_HEADERS: &str =
    "#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.stream.*; ";

/// The files of one run, and how to start them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::judge) struct PreparedProgram {
    /// The user's main source comes first.
    pub files: Vec<SourceFile>,
    /// The script to interpret, the source that has `main`, or the Java class to run.
    pub entry_point: String,
    pub arguments: Vec<String>,
}

impl Launch {
    /// The files to write, and what to start.
    pub(in crate::judge) fn prepare_program(&self, language: Language) -> PreparedProgram {
        PreparedProgram::of(self, language)
    }
}

impl PreparedProgram {
    fn of(launch: &Launch, language: Language) -> Self {
        let files = launch.sources.clone();
        let mut program =
            Self { entry_point: files[0].name.clone(), files, arguments: launch.arguments.clone() };
        let call = launch.driver_call.as_deref();
        if call.is_some() {
            program.arguments = vec![launch.size.unwrap_or_default().get().to_string()];
        }
        match language {
            Language::Python => program.prepare_python(call),
            Language::Java => program.prepare_java(call),
            Language::C | Language::Cpp => {
                if let Some(call) = call {
                    program.add_c_driver(call, language);
                }
            }
            Language::JavaScript => program.prepare_javascript(call),
        }
        program
    }

    /// Adds a file, and makes it the entry point.
    fn add_entry_file(&mut self, name: &str, text: &str) {
        self.files.push(SourceFile::new(name, text));
        self.entry_point = name.to_owned();
    }

    fn prepare_python(&mut self, call: Option<&str>) {
        // Remove any encoding declaration, since the copy is always in UTF-8.
        for file in &mut self.files {
            let header_bytes: usize = file.text.split_inclusive('\n').take(2).map(str::len).sum();
            let is_encoding_declaration =
                |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
            let lines = file.text[..header_bytes]
                .split_inclusive('\n')
                .map(|line| if is_encoding_declaration(line) { "#\n" } else { line });
            file.text = lines.collect::<String>() + &file.text[header_bytes..];
        }
        // Rename a program that is named after a library it imports, or it would import itself.
        let imports_own_name = SourceOutline::new(&self.files[0].text, Language::Python)
            .find_sequence(&["import", self.files[0].stem()])
            .next()
            .is_some();
        if imports_own_name {
            self.files[0].name = format!("{}_program.py", self.files[0].name.trim_end_matches(".py"));
            self.entry_point.clone_from(&self.files[0].name);
        }
        if let Some(call) = call {
            self.arguments.extend([self.entry_point.clone(), call.to_owned()]);
            self.add_entry_file("queens_driver.py", PYTHON_DRIVER);
        }
    }

    fn prepare_javascript(&mut self, call: Option<&str>) {
        let main_source = &mut self.files[0];
        let outline = SourceOutline::new(&main_source.text, Language::JavaScript);
        // Only the first token of a source line has an `indent`.
        let is_module = outline
            .tokens
            .iter()
            .any(|token| token.indent.is_some() && matches!(token.text, "import" | "export"));
        if is_module {
            main_source.name =
                format!("{}.mjs", main_source.name.rsplit_once('.').map_or("program", |(stem, _)| stem));
            self.entry_point.clone_from(&main_source.name);
        }
        if let Some(call) = call {
            let result = format!("((n, N) => {call})(+process.argv[2], +process.argv[2])");
            main_source.text += &format!("\n;console.log('\\n\\x1e' + (JSON.stringify({result}) ?? ''));\n");
        }
    }

    fn prepare_java(&mut self, call: Option<&str>) {
        // `javac` requires a file to be named after its public class, and a download often renames it.
        for file in &mut self.files {
            let outline = SourceOutline::new(&file.text, Language::Java);
            let is_public =
                |start: usize| outline.mentions_in(outline.statement_around(start).start..start, &["public"]);
            let is_outermost = |start: usize| {
                outline.classes.iter().filter(|class| class.token_range.contains(&start)).count() == 1
            };
            let public_class = outline
                .classes
                .iter()
                .find(|class| is_public(class.token_range.start) && is_outermost(class.token_range.start));
            let stem = public_class.map_or_else(
                || format!("Source{}", file.stem().replace(|c: char| !c.is_ascii_alphanumeric(), "")),
                |class| class.name.to_owned(),
            );
            file.name = format!("{stem}.java");
        }
        let text = self.files[0].text.clone();
        let outline = SourceOutline::new(&text, Language::Java);
        let package_declaration =
            outline.find_sequence(&["package"]).next().map(|index| outline.statement_around(index));
        let package: String = package_declaration
            .iter()
            .flat_map(|tokens| tokens.start + 1..tokens.end - 1)
            .map(|index| outline.text_at(index))
            .collect();
        let qualified_name =
            |class: &str| if package.is_empty() { class.to_owned() } else { format!("{package}.{class}") };
        let Some(call) = call else {
            let mut main_functions = outline.functions.iter().filter(|function| function.name == "main");
            let main = main_functions
                .clone()
                .find(|function| function.has_modifier("static"))
                .or(main_functions.next());
            let main_class = main.map(|main| main.class_names.join("$")).filter(|name| !name.is_empty());
            self.entry_point = qualified_name(main_class.as_deref().unwrap_or(self.files[0].stem()));
            return;
        };
        // Blank out `private`, so that the driver can call any method.
        let mut text_without_private = text.clone();
        for token in outline.tokens.iter().filter(|token| token.text == "private") {
            text_without_private.replace_range(token.start..token.end(), &" ".repeat(token.text.len()));
        }
        text_without_private.insert_str(
            package_declaration.map_or(0, |tokens| outline.tokens[tokens.end - 1].end()),
            JAVA_IMPORTS,
        );
        self.files[0].text = text_without_private;
        let package_line = if package.is_empty() { String::new() } else { format!("package {package}; ") };
        let main = format!("int n = Integer.parseInt(args[0]); int N = n; QueensDriver.show(() -> {call});");
        let launcher = format!(
            "{JAVA_IMPORTS}class QueensLauncher {{ public static void main(String[] args) throws Throwable {{ {main} }} }}"
        );
        self.add_entry_file("QueensDriver.java", &(package_line.clone() + JAVA_DRIVER));
        self.add_entry_file("QueensLauncher.java", &(package_line + &launcher));
        self.entry_point = qualified_name("QueensLauncher");
    }

    fn add_c_driver(&mut self, call: &str, language: Language) {
        let outline = SourceOutline::new(&self.files[0].text, language);
        let returns_nothing = outline.functions.iter().any(|function| {
            function.has_modifier("void") && call.starts_with(&format!("{}(", function.name))
        });
        let (headers, print_statement) = match language {
            Language::Cpp => (CPP_DRIVER, format!("({call}), queens_driver::Shown{{}};")),
            _ if returns_nothing => (C_HEADERS, format!("{call};")),
            _ => (C_HEADERS, format!("long long result = {call}; printf(\"\\n\\x1e\" \"%lld\\n\", result);")),
        };
        let source = &self.files[0].name;
        let class = solution_class_declaration_if_missing(&outline);
        let main = format!(
            "int main(int count, char **words) {{ int n = atoi(words[1]), N = n; {print_statement} return 0; }}"
        );
        let text = format!(
            "{headers}{class}#define main own_main\n#include \"{source}\"\n#undef main\n#undef N\n#undef n\n{main}\n"
        );
        self.add_entry_file(&format!("queens_driver.{}", language.extension()), &text);
    }
}

/// Declares `Solution` if the source only defines `Solution::solve`, because some online judges supply the class.
fn solution_class_declaration_if_missing(outline: &SourceOutline) -> String {
    let is_method_of_undeclared_class = |function: &&Function| {
        function.class_names == ["Solution"] && outline.classes.iter().all(|class| class.name != "Solution")
    };
    // The declaration is the definition's return type, name and parameters, without the tokens `Solution` and `::`.
    let declaration = |method: &Function| {
        let name_index = method.token_range.start;
        let start = (outline.statement_around(name_index).start..name_index)
            .rfind(|&index| outline.tokens[index].indent.is_some())
            .unwrap_or(name_index - 2);
        let tokens = (start..name_index - 2)
            .chain(name_index..=closing_bracket_index(&outline.tokens, name_index + 1));
        tokens.map(|index| outline.text_at(index)).chain([";"]).collect::<Vec<_>>().join(" ")
    };
    let methods: String =
        outline.functions.iter().filter(is_method_of_undeclared_class).map(declaration).collect();
    if methods.is_empty() { methods } else { format!("struct Solution {{ {methods} }};\n") }
}
