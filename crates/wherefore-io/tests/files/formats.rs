//! Each way of writing a network down gives the same people and the same ties.

use wherefore::{Content, Value, World};
use wherefore_io::{ImportOptions, Imported, import_all};

pub fn world() -> World {
    World::new(&Content::new().edition(2), 0).unwrap()
}

/// `keys` are as the console has them, with `; ` between them.
pub fn options(keys: &str) -> ImportOptions {
    let mut options = ImportOptions::new();
    for (key, text) in keys.split("; ").filter_map(|pair| pair.split_once('=')) {
        options.set(key, text).unwrap();
    }
    options
}

pub fn bring(world: &mut World, files: &[impl AsRef<[u8]>], keys: &str) -> Result<Imported, String> {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> = (0..files.len()).map(|number| folder.path().join(format!("file{number}"))).collect();
    paths.iter().zip(files).for_each(|(path, bytes)| std::fs::write(path, bytes).unwrap());
    let hash = world.hash();
    let imported = import_all(world, &paths, &options(keys));
    assert!(imported.is_ok() || world.hash() == hash);
    imported.map_err(|error| error.to_string())
}

/// By names, in order. A relation that both hold alike is given once.
pub fn ties(world: &World) -> String {
    let name = |entity| world.profile(entity).unwrap().name;
    let all: Vec<_> = world.entities().flat_map(|holder| world.relations_of(holder).unwrap()).collect();
    let is_echo = |tie: &wherefore::Relation| {
        let is_alike = |other: &wherefore::Relation| {
            (other.holder, other.target, &other.kind) == (tie.target, tie.holder, &tie.kind)
        };
        tie.reverse || name(tie.holder) > name(tie.target) && all.iter().any(|other| is_alike(other) && !other.reverse)
    };
    let line =
        |tie: &wherefore::Relation| format!("{} {} {} {}", name(tie.holder), tie.kind, name(tie.target), tie.strength);
    let mut lines: Vec<String> = all.iter().filter(|tie| !is_echo(tie)).map(line).collect();
    lines.sort();
    lines.join("; ")
}

#[track_caller]
pub fn read(file: impl AsRef<[u8]>, keys: &str) -> (String, String) {
    let mut world = world();
    let imported = bring(&mut world, &[&file], keys);
    let imported = imported.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(file.as_ref())));
    (ties(&world), imported.assumptions.join(" "))
}

#[track_caller]
pub fn refusal(file: impl AsRef<[u8]>, keys: &str) -> String {
    bring(&mut world(), &[&file], keys).expect_err(&String::from_utf8_lossy(file.as_ref()))
}

pub fn attributes(world: &World, id: &str) -> Vec<(String, Value)> {
    world.attributes(world.entity(id).unwrap()).unwrap().map(|(key, value)| (key.to_owned(), value.clone())).collect()
}

#[test]
fn one_network_reads_alike_from_every_tool() {
    for file in [
        // Matrices.
        "Name,Ann,Bo,Cy\nAnn,0,4,0\nBo,4,0,1\nCy,0,1,0\n",
        "Who knows whom\n;Cy;Ann;Bo\nAnn;;-;4,0\nBo;1;4;-\nCy;-;;1\n",
        ",Ann,Bo,Cy\nAnn,,4,0\nBo,,,1\nCy,,,\n",
        "Ann,Bo,Cy\n0.0,4.0,0.0\n4.0,0.0,1.0\n0.0,1.0,0.0\n",
        "Ann,Bo,Cy\n,,\n4,,\n0,1,\n",
        "    Ann Bo Cy\nAnn   0  4  0\nBo    4  0  1\nCy    0  1  0\n",
        // R.
        "\"Ann\" \"Bo\" \"Cy\"\n\"Ann\" 0 4 NA\n\"Bo\" 4 0 1\n\"Cy\" NA 1 0\n",
        "\"\",\"from\",\"to\",\"weight\",\"note\"\n\"1\",\"Ann\",\"Bo\",4,NA\n\"2\",\"Bo\",\"Cy\",1e+00,NA\n",
        "\"from\" \"to\" \"weight\"\n\"1\" \"Ann\" \"Bo\" 4\n\"2\" \"Bo\" \"Cy\" 1\n",
        "\"V1\" \"V2\" \"V3\"\n\"1\" \"Ann\" \"Bo\" 4\n\"2\" \"Bo\" \"Cy\" 1\n",
        // pandas.
        ",Unnamed: 0,source,target,weight\n0,0,Ann,Bo,4.0\n1,1,Bo,Cy,1.0\n",
        ",0,1,2\n0,Ann,Bo,4\n1,Bo,Cy,1\n",
        r#"[{"source":"Ann","target":"Bo","weight":4,"note":null},{"source":"Bo","target":"Cy","weight":1}]"#,
        ",Ann,Bo,Cy\n0,0,4,0\n1,4,0,1\n2,0,1,0\n",
        ",Ann,Bo,Cy\nAnn,,4,\nBo,4,,1\nCy,,1,\n\nKey\n4,close\n",
        // NetworkX and igraph.
        "Ann Bo {'weight': 4}\nBo Cy {'weight': np.float64(1.0), 'note': None}\n",
        "Ann,Bo,{'weight': 4}\nBo,Cy,{'weight': 1}\n",
        "Ann Bo 4\nBo Cy 1\n",
        r#"{"directed":false,"multigraph":false,"graph":{},"nodes":[{"id":2,"name":"Ann"},{"id":0,"name":"Bo"},{"id":1,"name":"Cy"}],
            "edges":[{"source":2,"target":0,"weight":4},{"source":0,"target":1,"weight":1}]}"#,
        // D3, Cytoscape and vis.js.
        r#"{"nodes":[{"name":"Ann"},{"name":"Bo"},{"name":"Cy"}],"links":[{"source":0,"target":1,"value":4},{"source":1,"target":2,"value":1}]}"#,
        r#"{"nodes":[{"id":"Ann"},{"id":"Bo"},{"id":"Cy"}],"links":[{"source":0,"target":1,"value":4},{"source":1,"target":2,"value":1}]}"#,
        r#"{"elements":{"nodes":[{"data":{"id":"a","name":"Ann"}}],"edges":[{"data":{"id":"e","source":"a","target":"Bo","weight":4}},
            {"data":{"source":"Bo","target":"Cy","weight":1}}]}}"#,
        r#"{"nodes":[{"id":1,"label":"Ann"},{"id":2,"label":"Bo"},{"id":3,"label":"Cy"}],"edges":[{"from":1,"to":2,"value":4},{"from":2,"to":3,"value":1}]}"#,
    ] {
        let mut world = world();
        let imported = bring(&mut world, &[file], "").unwrap_or_else(|error| panic!("{error}\n{file}"));
        assert_eq!((ties(&world).as_str(), imported.entities), ("Ann friend Bo 1; Bo friend Cy 0.25", 3), "{file}");
        let held = world.entities().flat_map(|holder| world.relations_of(holder).unwrap());
        assert_eq!(held.map(|tie| tie.attributes.len()).sum::<usize>(), 0, "{file}");
    }
}

#[test]
fn each_shape_means_what_it_looks_like_and_a_guess_is_named() {
    for (file, keys, expected, said) in [
        (",Ann,Bo\nAnn,0,1\nBo,-1,0\n", "", "Ann likes Bo 1; Bo dislikes Ann 1", "from its row to its column"),
        (",Ann,Bo\nAnn,,1\nBo,,\n", "directed=true", "Ann likes Bo 1", "from its row"),
        (
            ",Ann,Bo,Cy\nAnn,x,Hates,\"sibling, loves\"\nBo,,x,\nCy,,,x\n",
            "",
            "Ann hates Bo 1; Ann loves Cy 1; Ann sibling Cy 1",
            "diagonal",
        ),
        ("Ann,Bo,Cy\n-,fears,\n,-,loves\n,,-\n", "", "Ann fears Bo 1; Bo loves Cy 1", "matrix"),
        (",Ann,Bo,Cy\nAnn,,+,-\nBo,+,,\nCy,-,,\n", "", "Ann friend Bo 1; Ann hostile Cy 1", "a sign"),
        (",Guild,Watch\nAnn,x,\nBo,,x\n", "table=matrix; kind=fears", "Ann fears Guild 1; Bo fears Watch 1", "matrix"),
        (
            "```csv\n,Ann,Bo,Cyril\nAnn,,1,\nBo,1,,\nCy,,,\n```\n",
            "",
            "Ann friend Bo 1",
            "`Cy` has only a row and `Cyril` only a column",
        ),
        ("0,1,2\n0,1,0\n1,0,1\n0,1,0\n", "", "0 friend 1 1; 1 friend 2 1", "matrix"),
        (
            r#"[{"from":"Ann","to":"Bo","arrows":"from"},{"from":"Bo","to":"Cy","arrows":{"to":true,"from":{}}}]"#,
            "",
            "Bo friend Cy 1; Bo likes Ann 1",
            "Directed",
        ),
        ("From,To,Opinion\nAnn,Bo,-3\n", "", "Ann friend Bo 1", "`opinion` holds numbers, but was only kept"),
        ("Name,From,To\nAnn,1201,1240\n", "", "1201 friend 1240 1", "For a cast, say `table=cast`"),
        (
            "From,To,Kind,Note\nAnn,Bo,loves,a\nBo,Ann,hates,b\n",
            "",
            "Ann loves Bo 1; Bo hates Ann 1",
            "share its `note`",
        ),
        (
            "Name,Sort,Source,Target\nAnn,character,Ann,\n,,Ann,Anne\n",
            "",
            "Ann friend Anne 1",
            "only named in ties, and were added to the cast: `Anne`",
        ),
        ("0 1 0\n1 0 1\n0 1 0\n", "", "0 friend 1 1; 1 friend 2 1", "matrix"),
        ("0 1 2\n1 2 1\n2 3 2\n", "", "0 friend 1 1; 1 friend 2 0.5; 2 friend 3 1", "no header"),
        (
            "#app.py\n# GMT Tue Dec 29\n# \nAnn Bo Cy\nBo\nDi\n",
            "",
            "Ann friend Bo 1; Ann friend Cy 1",
            "adjacency list",
        ),
        ("Ann,hates,Bo\nBo,fears,Cy\n", "", "Ann hates Bo 1; Bo fears Cy 1", "source, kind, target"),
        ("source,target,type\nAnn,Bo,+\nBo,Cy,-\n", "", "Ann friend Bo 1; Bo hostile Cy 1", "a sign"),
        ("Source,Target\nAnn,Bo\nAnn,Bo\nAnn,Cy\n", "", "Ann friend Bo 1; Ann friend Cy 1", "`repeats=count`"),
        ("Source,Target\nAnn,Bo\nAnn,Bo\nAnn,Cy\n", "repeats=count", "Ann friend Bo 1; Ann friend Cy 0.5", "added"),
        (
            "Ann,Bo,99\nAnn,Cy,3\nAnn,Di,1\n",
            "",
            "Ann friend Bo 1; Ann friend Cy 0.05; Ann friend Di 0.05",
            "2 of 3 ties have the lowest",
        ),
        ("Ann,Bo,99\nAnn,Cy,9\n", "scale=log", "Ann friend Bo 1; Ann friend Cy 0.5", "logarithms"),
        ("Ann,Bo,99\nAnn,Cy,2\n", "scale=rank", "Ann friend Bo 1; Ann friend Cy 0.525", "in order"),
        (
            r#"{"nodes":[{"id":1},{"id":0}],"links":[{"source":0,"target":1}],"directed":true}"#,
            "links=index",
            "1 likes 0 1",
            "positions",
        ),
    ] {
        let (ties, assumptions) = read(file, keys);
        assert_eq!(ties, expected, "{file}");
        assert!(assumptions.contains(said), "{assumptions}\n{file}");
    }
}

#[test]
fn what_could_mean_two_things_is_refused_and_other_formats_are_named() {
    for (file, expected) in [
        (",Guild,Watch\nAnn,1,\nBo,,1\n", ":1: `,Guild,Watch` has an empty first cell"),
        (",Ann,Bo,Total\nAnn,0,1,1\nBo,1,0,1\n", ":1: `Total` could be a sum"),
        (",Ann,Bo\nAnn,0,1\nBo,1,0\nann,1,1\n", ":4: `ann` is on one side of the matrix twice"),
        (",Ann,Bo\nAnn,0,#REF!\nBo,1,0\n", ":2: `#REF!` in the row of `Ann` is not a number"),
        ("Ann,Bo,Name\n0,1,Ann\n1,0,Bo\n", ":1: the titles are also the names of rows"),
        (
            "Name,Role\nAnn,cook\n\nName,Climate\nSiwa,dry\n",
            ":4: `Name,Climate` looks like the header of another table",
        ),
        ("Id,Gold\nann,\"1,250\"\nbo,20\n", ":2: `1,250` under `gold` could be thousands or a decimal"),
        ("Ann Lee Bo {}\n", ":1: `Ann Lee Bo {}` does not have just two ends"),
        (
            "{\"nodes\":[{\"id\":1},{\"id\":0}],\n\"links\":[{\"source\":0,\"target\":1}]}",
            ":2: the links' numbers could be",
        ),
        ("{\"nodes\":[{\"name\":\"a\"}],\"links\":[\n\n{\"source\":0,\"target\":1}]}", ":3: a link names node 1"),
        ("{\"nodes\":[\n{\"id\":}]}", ":2: the JSON is malformed"),
        ("# my cast\ngraph\n[\n node [ id 1 ]\n]\n", "GML"),
        ("/* drawn\n by hand */\ndigraph G\n{\n a -> b\n}\n", "DOT"),
        ("% a comment\n*Vertices 2\n", "Pajek"),
        ("DL n=2\ndata:\n1 2\n", "DL"),
        ("0 HEAD\n0 @I1@ INDI\n", "GEDCOM"),
        ("graph TD\n A --> B\n", "Mermaid"),
        ("1 Ann\n2 Bo\n#\n1 2 hates\n", "TGF"),
        ("# Ann\nBo 2\n# Bo\nCy 1\n", "LGL"),
        ("%%MatrixMarket matrix coordinate\n2 2 1\n", "Matrix Market"),
        ("nodedef>name VARCHAR\nann\n", "GDF"),
        ("<mxfile><diagram/></mxfile>", "draw.io"),
    ] {
        let message = refusal(file, "");
        assert!(message.contains(expected), "{message}\n{file}");
    }
}

#[test]
fn a_cast_may_be_a_bare_list_and_its_cells_read_as_those_of_ties_do() {
    for (file, keys) in
        [("ANN\nOLD TOM\nBO\n", ""), ("Names\nAnn Lee\nBo\nCy Day\n", ""), ("A B\nC D\nE F\n", "table=cast")]
    {
        let imported = bring(&mut world(), &[file], keys).unwrap();
        assert_eq!((imported.entities, imported.relations), (3, 0), "{file}");
    }
    let rows = ["\"1,250.5\",50%,WAHR,NA,NA,'7", "20,NA,n,3,SE,+441234567"];
    let titles = "Gold,Share,Armed,Rank,Land,Code";
    let mut world = world();
    let cast = format!("Id,{titles}\nann,{}\nbo,{}\n", rows[0], rows[1]);
    bring(&mut world, &[cast, format!("From,To,{titles}\nann,cy,{}\nbo,cy,{}\n", rows[0], rows[1])], "").unwrap();
    let expected: [&[(&str, Value)]; 2] = [
        &[
            ("armed", true.into()),
            ("code", "7".into()),
            ("gold", 1250.5.into()),
            ("land", "NA".into()),
            ("share", 0.5.into()),
        ],
        &[
            ("armed", false.into()),
            ("code", "+441234567".into()),
            ("gold", 20.into()),
            ("land", "SE".into()),
            ("rank", 3.into()),
        ],
    ];
    for (id, expected) in ["ann", "bo"].into_iter().zip(expected) {
        let expected: Vec<_> = expected.iter().map(|(key, value)| ((*key).to_owned(), value.clone())).collect();
        assert_eq!(attributes(&world, id), expected);
        assert_eq!(world.relations_of(world.entity(id).unwrap()).unwrap()[0].attributes, expected);
    }
}

#[test]
fn a_gender_sets_pronouns_unless_they_are_given() {
    let mut world = world();
    let imported = bring(&mut world, &["Id,Sex,Pronouns\nann,F,\nbo,Male,\ncy,male,they\ndi,2,\n"], "").unwrap();
    let pronouns: Vec<_> = world.entities().map(|entity| world.profile(entity).unwrap().pronouns.name()).collect();
    assert_eq!(pronouns, ["she", "he", "they", "they"]);
    let said = imported.assumptions.join(" ");
    assert!(said.contains("Pronouns (2) were set") && said.contains("`2` on line 5 is not understood"), "{said}");
}

#[test]
fn a_drawing_is_read_as_it_looks() {
    let node = |id: &str, label: &str| {
        format!("<node id='{id}'><data key='n'><y:Shape><y:NodeLabel>{label}</y:NodeLabel></y:Shape></data></node>")
    };
    let edge = |ends: &str, heads: &str, label: &str| {
        format!(
            "<edge {ends}><data key='e'><y:Line><y:Arrows {heads}/><y:EdgeLabel>{label}</y:EdgeLabel></y:Line></data></edge>"
        )
    };
    let file = [
        "<graphml><key id='n' yfiles.type='nodegraphics'/><key id='e' yfiles.type='edgegraphics'/><graph edgedefault='directed'>",
        &node("n0", "Zed"),
        &node("n1", "&lt;html&gt;&lt;b&gt;Y&lt;/b&gt;ara&lt;br&gt;Moss&lt;/html&gt;"),
        "<node id='n2' yfiles.foldertype='folder'><data key='n'><y:Realizers active='1'><y:GroupNode><y:NodeLabel>Group 1</y:NodeLabel>",
        "</y:GroupNode><y:GroupNode><y:NodeLabel>Guild</y:NodeLabel></y:GroupNode></y:Realizers></data><graph>",
        &node("n2::n0", "Dan\nSmith"),
        "</graph></node>",
        &edge("source='n0' target='n1'", "source='standard' target='none'", "Hates</y:EdgeLabel><y:EdgeLabel>sibling"),
        &edge("source='n0' target='n2::n0'", "source='none' target='none'", ""),
        "</graph></graphml>",
    ];
    assert_eq!(
        read(file.concat(), "").0,
        "Dan Smith friend Zed 1; Dan Smith member Guild 1; Yara Moss hates Zed 1; Yara Moss sibling Zed 1"
    );
}

#[test]
fn gephis_kinds_are_kept_and_its_looks_are_not() {
    let keys = ["x", "y", "size", "r"].map(|key| format!("<key id='{key}' attr.name='{key}' for='node'/>")).concat();
    let file = format!(
        "<graphml>{keys}<graph edgedefault='directed'><key id='a' attr.name='age' for='node'/>
         <node id='Ann'><data key='x'>1.5</data><data key='r'>153</data><data key='a'>3</data></node>
         <edge source='Ann' target='Bo' label='hates'/><edge source='Ann' target='Bo' label='sibling'/></graph></graphml>"
    );
    let mut world = world();
    bring(&mut world, &[file], "").unwrap();
    assert_eq!(ties(&world), "Ann hates Bo 1; Ann sibling Bo 1");
    assert_eq!(attributes(&world, "Ann"), [("age".to_owned(), 3.into())]);
}
