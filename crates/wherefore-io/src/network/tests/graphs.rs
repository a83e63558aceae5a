use super::{assert_refused, read};

#[test]
fn graphml_has_labels_defaults_and_directions() {
    let network = read(
        r#"<graphml>
          <key id="d0" for="node" yfiles.type="nodegraphics"/>
          <key id="d1" for="edge" attr.name="Weight"><default>2</default></key>
          <key id="d2" for="node" attr.name="name"/>
          <graph edgedefault="undirected">
            <edge source="a" target="b"/>
            <node id="a"><data key="d0"><y:Shape><y:Fill/><y:NodeLabel>Anna</y:NodeLabel></y:Shape></data></node>
            <node id="b"><data key="d2">Bob &amp; <![CDATA[<son>]]>&#33;</data><graph><node id="c"/></graph></node>
            <edge source="b" target="c" directed="true"><data key="d1">-4</data></edge>
          </graph>
        </graphml>"#,
    );
    let names: Vec<_> = network.nodes.iter().map(|node| node.name.as_deref()).collect();
    assert_eq!(names, [Some("Anna"), Some("Bob & <son>!"), None]);
    let ties: Vec<_> = network.ties.iter().map(|tie| (tie.directed, tie.strength, tie.negative, tie.line)).collect();
    assert_eq!(ties, [(Some(false), Some(0.5), false, 6), (Some(true), Some(1.0), true, 9)]);
}

#[test]
fn gexf_has_labels_attributes_and_a_default_weight() {
    let network = read(
        r#"<gexf><graph>
          <attributes class="node"><attribute id="0" title="Town"><default>Digne</default></attribute></attributes>
          <nodes>
            <node id="0" label="Anna"><attvalues><attvalue for="0" value="Paris"/></attvalues></node>
            <node id="1" label="Bob"><viz:size value="4"/></node>
          </nodes>
          <edges>
            <edge source="0" target="1"/>
            <edge source="1" target="0" type="directed" kind="Fears" weight="4"/>
          </edges>
        </graph></gexf>"#,
    );
    let nodes: Vec<_> =
        network.nodes.iter().map(|node| (node.name.as_deref(), &*node.attributes["town"].text)).collect();
    assert_eq!(nodes, [(Some("Anna"), "Paris"), (Some("Bob"), "Digne")]);
    let ties: Vec<_> = network.ties.iter().map(|tie| (tie.directed, tie.strength, tie.kind.as_deref())).collect();
    assert_eq!(ties, [(Some(false), Some(0.25), None), (Some(true), Some(1.0), Some("fears"))]);
}

#[test]
fn broken_graph_files_are_refused() {
    for (text, expected) in [
        ("<graphml><graph>\n<node id='a'/>", "line 2: the file ends inside an element"),
        ("<graphml><graph>\n</node></graphml>", "line 2: the XML is malformed"),
        ("<graphml><graph><edge source='a'/></graph></graphml>", "<edge> has no `target`"),
        ("<graphml><graph><node id='a'><data key='x'/></node></graph></graphml>", "`x` is used but not declared"),
        ("<graphml><graph><hyperedge/></graph></graphml>", "hyperedge"),
        ("<graphml><graph><node id='&a;'/></graph></graphml>", "malformed"),
        ("<graphml><graph/></graphml><graphml/>", "second document"),
        ("<!DOCTYPE graphml [<!ENTITY a 'aaaa'>]><graphml/>", "not expanded"),
        ("<gexf><graph><edges><edge source='a' target='b' weight='INF'/></edges></graph></gexf>", "not a finite"),
        ("<?xml version='1.0'?><svg/>", "not `graphml` or `gexf`"),
    ] {
        assert_refused(text, expected);
    }
    assert_refused(&format!("<graphml>{}", "<graph><node id='a'>".repeat(1_000)), "nested deeper than the limit");
}
