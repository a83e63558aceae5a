use super::{assert_refused, assumes, content, read};
use crate::network::relation_count;
use wherefore::Sort;

#[test]
fn a_table_as_people_save_it_reads_like_the_clean_one() {
    let clean = content(read("Source,Target,Weight\nZoë,Don Alonso,0.5\n太郎,Zoë,-1\n"));
    assert_eq!(clean.ties[1].strength, Some(1.0));
    for text in [
        "FROM;TO;WEIGHT\r\nZoë;Don Alonso;0,5\r\n太郎;ZOE\u{308};-1\r\n",
        "sep=;\nsource;target;weight\nZoë;Don Alonso;0,5\n太郎;Zoë;-1",
        "From A to B,,\nSaved,today\n,,\nSource,Target,Weight,,\nZoë,Don Alonso,50%,,\n\n太郎,Zoë,−1\n",
        "# a \"comment\nWeight (0-1)\tTarget\tSource\n0.5\tDon Alonso\tZoë\n# more,\"words\n-1\tZoë\t太郎\n",
        "Source Target Weight\n  Zoë   \"Don Alonso\"  0,5\n太郎\tZoë -1 \n",
        "# Source Target Weight\nZoë “Don Alonso” 0.5\n太郎 Zoë -1\n",
        "Source, Target, Weight\n“Zoë”, \"Don Alonso\" , \"0,5\"\nSource,Target,Weight\n太郎,Zoë,-1\n",
        "Who is who\nZoë,Don Alonso,0.5\n太郎,Zoë,-1\n",
        "Zoe\u{308},Don\u{a0}Alonso,0.5\n太郎,Zoë,-1\n",
        "Source to target ties\nSource,Target,Weight\nZoë,Don Alonso,0.5\n太郎,Zoë,-1\n",
        "Zoë;Don Alonso;0,5\n太郎;Zoë;-1\n",
        "Giver|Taker|Rating\nZoë|Don Alonso|0.5\n太郎|Zoë|-1\n",
    ] {
        assert_eq!(content(read(text)), clean, "{text}");
    }
}

#[test]
fn what_is_ambiguous_or_broken_is_refused_with_its_line_and_cause() {
    for (text, expected) in [
        ("", "no rows"),
        ("x=1\ny=2\n", "line 1: `x=1` does not start a table"),
        ("Source,Target\na,\"b\nc,d\n", "line 2: a quote opens here"),
        ("Source,Target\n\"a\nb\",c\n\"d\" e,f\n", "line 4: text follows a closing quote"),
        ("Source,Target,Weight\na,b,0,5\n", "line 2: `a,b,0,5` has 4 cells, not 3"),
        ("Source,Target,Weight\na,b,\"1,234\"\n", "could be thousands or a decimal"),
        ("Source;Target;Weight\na;b;1.234\n", "could be thousands or a decimal"),
        ("Source,Target,Weight\na,b,NaN\n", "line 2: `NaN` under `weight` is not a finite number"),
        ("a,b,inf\n", "not a finite number"),
        ("a,b,1\nc,d,strong\n", "line 2: `strong` under `weight` is not a number"),
        ("Source,Target,Weight\na,b,1\nTotal,,1\n", "line 3: `Total,,1` has no target"),
        ("Source,Target\n,b\n", "has no source"),
        ("Source,Target\n#a,b\n", "could be a comment or a row"),
        ("Source,Target,Weight,weight\n", "two columns are titled `weight`"),
        ("Source,Target,Sign\na,b,3\n", "title the column Weight"),
        ("Quelle;Ziel;Gewicht\na;b;1\n", "looks like a header"),
        ("Source,Traget\na,b\n", "looks like a header"),
        (",a,b\nc,0,1\nd,1,0\n", "`table=matrix` or `table=cast`"),
        ("Anna,34\nBob,51\nCleo,9\n", "may not be ties"),
        ("Jon Snow Arya Stark\n", "put names with spaces in quotes"),
        ("Id,Name\na,Anna\nA,Arno\n", "line 3: `A` is also on line 2, with another `name`"),
        ("Id,Age\nanna,30\nTotal,30\n", "could be a sum or an entity"),
        ("Id,Sort\na,dragon\n", "is not character, group, object or place"),
        ("% bip unweighted\n1 1\n", "number different things"),
        ("digraph {\na -> b\n}", "looks like DOT"),
        ("{ \"cast\": [] }", "JSON, but not a network"),
    ] {
        assert_refused(text, expected);
    }
    assert_refused(&format!("Source,Target\n{}", "a,".repeat(2_000)), "limit of 1000 cells");
}

#[test]
fn weights_are_scaled_only_when_they_do_not_fit() {
    let strengths = |text| read(text).ties.iter().map(|tie| (tie.strength.unwrap(), tie.negative)).collect::<Vec<_>>();
    assert_eq!(strengths("a,b,0.01\na,c,-0.5"), [(0.01, false), (0.5, true)]);
    assert_eq!(strengths("a,b,1\na,c,-100\na,d,50"), [(0.05, false), (1.0, true), (0.5, false)]);
    let network = read("a,b,1\na,c,-100");
    assert!(
        assumes(&network, "divided by the largest, 100")
            && assumes(&network, "dislike")
            && assumes(&network, "no header")
    );
}

#[test]
fn type_is_a_direction_or_a_kind() {
    let network = read("Source,Target,Type\na,b,Undirected\na,c,Friend\n");
    assert_eq!((network.ties[0].directed, network.ties[0].kind.as_deref()), (Some(false), None));
    assert_eq!((network.ties[1].directed, network.ties[1].kind.as_deref()), (None, Some("friend")));
    assert_eq!(read("a b friend 0.5").ties[0].strength, Some(0.5));
}

#[test]
fn repeats_and_self_ties_are_not_counted() {
    let network = read("From,To,Type,Weight\na,b,Undirected,1\nB,A,Undirected,0.5\na,c,Directed\nc,a,Directed\nd,d\n");
    assert_eq!((network.nodes.len(), relation_count(network.ties.iter()), network.ties.len()), (4, 3, 3));
    assert_eq!(network.ties[0].strength, Some(0.5));
    assert!(assumes(&network, "replaced the earlier one (line 3)") && assumes(&network, "itself"));
}

#[test]
fn a_table_of_cast_describes_entities() {
    let network =
        read("The cast\nID;Name;Type;Pronouns;Height\nanna;Anna;Person;She/her;1,7\nguild;The Guild;faction\n");
    let [anna, guild] = &network.nodes[..] else { panic!("{network:?}") };
    assert_eq!((anna.name.as_deref(), anna.pronouns.as_deref()), (Some("Anna"), Some("she")));
    assert_eq!((anna.attributes["height"].value(), guild.sort), (1.7.into(), Some(Sort::Group)));
    assert_eq!(read("Name\nDon Alonso\nSancho Panza\n").nodes[1].id, "Sancho Panza");
}
