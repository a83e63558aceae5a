//! Converted content starts the world that the import would have made.

use wherefore::{Content, World};
use wherefore_io::{convert, export, import_all};

use crate::formats::{options, world};
use crate::networks::outline;
use crate::village::{perform, village};

#[track_caller]
fn assert_alike(file: &[u8], keys: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let paths = [folder.path().join("file")];
    std::fs::write(&paths[0], file).unwrap();
    let mut imported = world();
    import_all(&mut imported, &paths, &options(keys)).unwrap();
    let content = convert(&world(), &paths, &options(keys)).unwrap().content;
    let started = World::new(&Content::new().toml("cast.toml", &content).edition(2), 0);
    assert_eq!(outline(&started.unwrap_or_else(|error| panic!("{error}\n{content}"))), outline(&imported), "{content}");
    content
}

#[test]
fn it_is_tidy() {
    let table =
        "Source,Target,Sort,Name,Age,Kind,Weight\nann,,character,Ann Lee,30,,\nann,Bo,,,,rival,0.5\nann,Cy,,,,loves,\n";
    let expected = "[relation.rival]\nis = \"hostile\"\n\n[character.ann]\nname = \"Ann Lee\"\nage = 30\n\
        relations = [\n    \"rival Bo strength=0.5\",\n    \"loves Cy\",\n]\n\n[character.Bo]\n\n[character.Cy]\n";
    assert_eq!(assert_alike(table.as_bytes(), "map=rival:new hostile"), expected);
}

#[test]
fn text_stays_text_and_order_is_kept_where_it_matters() {
    for table in [
        "Id,Name,Relation,Relations,First Seen,Was,Big\n\"a \"\"b\"\"\",# x,\"(1+1)\nb\",many,'true,old,1e+20\n[c],me,\\,few,'-2,new,3\n",
        "From,To,Kind,Origin,Note\nme,it,friend,(1 + 1),'12\nit,a.b,fears,\"x # \"\"y\"\"\",(2)\n",
        "From,To,Kind,Note\nann,cy,likes,a\nbo,ann,loves,b\nann,bo,hates,c\n",
        "From,To,Kind\ncy,bo,spouse\nann,cy,friend\nann,bo,spouse\ncy,ann,spouse\n",
        "From,To,Kind,Type,Weight\nann,bo,social,Undirected,0.2\nbo,ann,friend,Undirected,0.9\n",
    ] {
        assert_alike(table.as_bytes(), "");
    }
    let (mut world, folder) = (village(), tempfile::tempdir().unwrap());
    perform(
        &mut world,
        "relate mara spouse cook\nrelate mara spouse brute\nrelate brute spouse mara polarity=-0.2\nretire tom",
    );
    export(&world, folder.path().join("out.csv")).unwrap();
    assert_alike(&std::fs::read(folder.path().join("out.csv")).unwrap(), "");
}
