//! What the classroom's subcommands refuse, and what they add to their results.

messages! {
    no_program() {
        pt: "indique o programa, como em `check Shell.java` ou `check -- java Solver`, ou \
             entre na pasta do exercício, a que tem o arquivo tabuleiro.toml",
        en: "name the program, as in `check Shell.java` or `check -- java Solver`, or go to the \
             exercise's folder, which has the file tabuleiro.toml",
    }
    many_programs() {
        pt: "são vários programas, e só o primeiro seria testado; para uma turma, use `tabuleiro \
             corrigir PASTA`",
        en: "these are several programs, and only the first would be tested; for a class, use \
             `tabuleiro grade FOLDER`",
    }
    source_after_dashes() {
        pt: "isso é código-fonte, que não se executa direto; use `check ARQUIVO`, ou `replay \
             --solver ARQUIVO`, sem `--`",
        en: "that is source code, which cannot be run as it is; use `check FILE`, or `replay \
             --solver FILE`, without `--`",
    }
    no_submission() {
        pt: "não há nenhuma entrega aqui; cada aluno deve ter uma pasta, um arquivo compactado ou \
             um código-fonte",
        en: "there is no submission here; each student has a folder, an archive or a source file",
    }
    use_a_scale() {
        pt: "use um número acima de 0 e até um milhão, como 10 ou 2.5",
        en: "use a number above 0 and up to a million, such as 10 or 2.5",
    }
    use_a_weight() {
        pt: "use uma regra, `=` e um número de 0 a um milhão, como em caught=2,echo=0.5",
        en: "use a rule, `=` and a number from 0 to a million, as in caught=2,echo=0.5",
    }
    would_replace_input() {
        pt: "este arquivo é lido por este mesmo comando, e seria perdido; escolha outro nome",
        en: "this very command reads that file, which would be lost; pick another name",
    }
    would_replace_work() {
        pt: "o arquivo já existe, e pode ser o trabalho de alguém; escolha outro nome",
        en: "the file exists, and may be somebody's work; pick another name",
    }
    would_replace_marks() {
        pt: "este arquivo guarda as notas de um professor, que seriam perdidas; escolha outro nome",
        en: "that file keeps a teacher's marks, which would be lost; pick another name",
    }
    in_the_class() {
        pt: "fica na pasta da turma, onde seria tomada por um aluno; escolha outra",
        en: "that lies in the class's folder, where it would be taken for a student; pick another",
    }
    in_students_folder() {
        pt: "esta pasta é de um aluno; escolha outra",
        en: "that folder is a student's; pick another",
    }
    folder_in_use() {
        pt: "a pasta não está vazia; indique uma pasta nova ou vazia",
        en: "the folder is not empty; name a new or an empty one",
    }
    same_destination() {
        pt: "-o, --out, --marks e --sources precisam de um nome diferente cada um",
        en: "-o, --out, --marks and --sources each need a name of their own",
    }
    regrade_drops_design() {
        pt: "este exercício tem uma parte para o projeto das classes, que --regrade apagaria das \
             notas; acrescente --marks notas.csv, que guarda essa parte",
        en: "this exercise has a share for design, which --regrade would erase from the grades; add \
             --marks marks.csv, which keeps that share",
    }
    handout_written(folder, files) {
        pt: "O exercício está em {folder}: {files}",
        en: "The exercise is in {folder}: {files}",
    }
    vpl_time(cases, seconds) {
        pt: "o VPL divide o tempo máximo de execução entre os {cases} casos; ajuste-o para \
             {seconds} s ou mais",
        en: "VPL divides its maximum execution time among the {cases} cases; set it to {seconds} \
             s or more",
    }
    vpl_needs_static() {
        pt: "este programa não é a versão estática para Linux, e talvez não rode no servidor do \
             VPL; gere a pasta com o programa do arquivo .whl ou .tar.gz",
        en: "this program is not the static one for Linux, and may not run in VPL's jail; write the \
             handout with the program from the .whl or the .tar.gz",
    }
    vpl_too_large() {
        pt: "o programa compactado é grande demais para o limite padrão de 8 MB do VPL",
        en: "the packed program is too large for VPL's usual limit of 8 MB",
    }
    vpl_scale(scale) {
        pt: "dê à atividade do VPL a nota máxima {scale}",
        en: "set the VPL activity's maximum grade to {scale}",
    }
    /// The shell script quotes this text, so it has no `'`, `$` or backquote.
    vpl_cannot_unpack(file) {
        pt: "Sem nota: não foi possível descompactar {file}. Professor: permita arquivos de 16 MiB \
             nesta atividade, e envie {file} de novo.",
        en: "No grade: {file} could not be unpacked. Teacher: allow files of 16 MiB in this \
             activity, and upload {file} again.",
    }
}
