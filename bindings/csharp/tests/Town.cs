using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Wherefore;

/// <summary>Makes the calls of checks/src/town.rs, and prints what that does.</summary>
internal sealed class Town
{
    private const double Day = 86400;

    private readonly World world;

    private Town(World world) => this.world = world;

    public static void Play(string folder)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        ContentFile Read(string name) => new ContentFile(name, File.ReadAllBytes(Path.Combine(folder, name)));
        using var world = new World(new[] { Read("cast.toml"), Read("life.toml"), Read("town.toml") }, 11);
        world.Define("distance", Distance);
        world.StartRecording();
        var town = new Town(world);
        News theft = town.Events();
        town.Dealings();
        town.Speech(theft);
        town.Queries(theft);
        town.Crowd();
        town.Life();

        using var other = new World(null, 0);
        other.Replay(world.Recording());
        Console.WriteLine($"replay: {other.Hash():x16}");
        other.Define("distance", Distance);
        other.Load(File.ReadAllBytes(Path.Combine(folder, "town.save")));
        other.Advance(2 * Day);
        Console.WriteLine($"save: {other.Hash():x16}");

        town.AFrameMakesNoGarbage();
        town.APredicateCanThrowButNotCallBack();
        AWritersScriptReachesTheWorld(new World(new[] { Read("cast.toml"), Read("life.toml") }, 0));
    }

    private static double Distance(ArraySegment<AnyValue> ids) => Math.Abs(ids[0].Text.Length - ids[1].Text.Length);
    private static long Thousandths(double number) => (long)(number * 1000);
    private static int Digit(bool flag) => flag ? 1 : 0;

    private Entity The(string id) => world.GetEntity(id);
    private string IdOf(Entity entity) => world.GetProfile(entity).Id;
    private bool IsSameEvent(News one, News other) => world.EventNumber(one) == world.EventNumber(other);

    private News Events()
    {
        Entity rolf = The("rolf"), wat = The("wat"), ned = The("ned"), nan = The("nan"), bess = The("bess");
        News theft = world.Report(new EventDefinition
        {
            Kind = "steal",
            Roles = new[] { new Role("actor", rolf), new Role("target", The("oswin")) },
            Seen = new[] { wat },
            Label = "theft",
        });
        Rumour rumour = world.Rumour(world.Report(new EventDefinition
        {
            Kind = "reproach",
            Roles = new[] { new Role("actor", wat), new Role("target", rolf) },
            NewsRoles = new[] { new NewsRole("over", theft) },
            Because = theft,
        }));
        bool isOverIt = rumour.Because == theft && IsSameEvent(rumour.NewsRoles[0].News, theft);
        Console.WriteLine($"rumour: {rumour.Text} {Digit(isOverIt)}");

        News crush = world.RelateForNews(new RelationDefinition
        {
            From = ned,
            Kind = "loves",
            To = nan,
            Origin = "Zoë’s dance 🙂",
            SecondsAgo = Day,
            Pinned = true,
            Known = new[] { bess },
            Attributes = new[] { new NamedValue("letters", 3) },
        });
        Perception love = world.Relations(ned, nan).First(tie => tie.Kind == "loves");
        string known = $"{Digit(world.Knowledge(bess, crush) != null)} {Digit(world.Knowledge(wat, crush) != null)}";
        Console.WriteLine($"love: {love.Origin} {love.Since} {love.Attributes[0].Value.Number} {known}");
        return theft;
    }

    private void Dealings()
    {
        world.Subscribe(Interest.Dealings);
        var request = new RequestDefinition
        {
            Giver = The("bess"),
            Action = "lend_money(player)",
            By = The("player"),
            Offer = "repay(bess)",
            Within = 2 * Day,
        };
        Willingness willingness = world.Would(request);
        Console.WriteLine($"would: {Thousandths(willingness.Score)} {willingness.Reasons[0].Text}");
        Console.WriteLine($"request: {world.Request(request).Text}");
        Expect.That(world.TryDrain(out Change change) && change.Kind == ChangeKind.Dealing);
        Dealing promise = world.Promises(The("player"))[0];
        Console.WriteLine($"promise: {IdOf(change.Who)} {promise.Action.Written} {promise.Due}");
        world.Subscribe(Interest.Dealings, false);
    }

    private void Speech(News theft)
    {
        Exchange exchange = world.Say(The("wat"), "Who stole from Oswin?", The("player"));
        Console.WriteLine($"say: {exchange.Understood} / {exchange.Answer.Text}");
        Sentence line = world.Hear(The("wat"), "about theft", The("player")).Sentences[0];
        LineArgument argument = line.Arguments.First(each => each.Clause != null);
        Console.WriteLine($"hear: {line.Line} {line.Key} {argument.Name} {argument.Clause.Name} / {line.Text}");
        JournalEntry entry = world.Journal(The("player")).First(each => IsSameEvent(each.News, theft));
        Console.WriteLine($"journal: {IdOf(entry.Teller)} {entry.Text}");
    }

    private void Queries(News theft)
    {
        using Formula formula = world.Formula("10 - distance(me, other)");
        using Condition condition = world.Compile("knows(wat, steal(actor=?who) as ?e)");
        double price = world.Evaluate(formula, The("wat"), The("aldous")).Value;
        var row = world.Matches(condition)[0].ToDictionary(filler => filler.Name, filler => filler.Subject);
        bool flags = IsSameEvent(row["e"].News, theft) && world.Attribute(The("oswin"), "greedy").Flag
            && world.Attribute(The("oswin"), "wings").Kind == AnyValueKind.Unset;
        Console.WriteLine($"queries: {Thousandths(price)} {IdOf(row["who"].Entity)} {Digit(flags)}");
        var refused = Expect.Throws<WhereforeException>(() => world.Tell(The("aldous"), The("wat"), theft));
        Console.WriteLine($"refused: {Digit(refused.Refusal == Refusal.NotHeard)}");
    }

    private void Crowd()
    {
        Entity tilda = The("tilda");
        Entity[] targets = { The("bess"), The("nan") };
        uint[] choices = new uint[2];
        float[] values = new float[2];
        using ActionOptions options = world.Options(new[] { "visit(bess)", "visit(nan)" });
        using Batch batch = world.Batch();
        world.DecideTogether(batch, new[] { tilda, The("perrin") }, options, choices);
        world.BatchNudge(batch, tilda, targets, new[] { 0.25f, -0.5f });
        world.Apply(batch);
        world.Opinions(new[] { tilda, tilda }, targets, values);
        Console.WriteLine($"crowd: {choices[0]} {choices[1]} {Thousandths(values[0])} {Thousandths(values[1])}");
    }

    private void Life()
    {
        world.Advance(15 * Day);
        ToldStory story = world.Stories()[0];
        Console.WriteLine($"story: {story.Title} {story.Events.Count} {world.Chronicle(within: Day).Length}");
        Plan plan = world.Plans(The("bess"))[0];
        Console.WriteLine($"plan: {plan.Nodes.Count} {plan.Nodes[0].Text}");
        Console.WriteLine($"hash: {world.Hash():x16}");
    }

    private void AFrameMakesNoGarbage()
    {
        Entity[] crowd = { The("tilda"), The("perrin") }, targets = { The("bess"), The("nan") };
        uint[] choices = new uint[2];
        float[] values = new float[2];
        using Formula formula = world.Formula("10 - distance(me, other)");
        using ActionOptions options = world.Options(new[] { "visit(bess)", "visit(nan)" });
        using Batch batch = world.Batch();

        void Frame()
        {
            world.BatchClear(batch);
            world.DecideTogether(batch, crowd, options, choices);
            world.BatchFeel(batch, crowd[0], "joy", targets[0], 0.5f);
            world.Apply(batch);
            world.Opinions(crowd, targets, values);
            world.Ticket(crowd[0]);
            Expect.That(world.Evaluate(formula, crowd[1], targets[1]) == 7);
        }

        for (int frame = 0; frame < 50; frame++) Frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 200; frame++) Frame();
        Expect.That(GC.GetAllocatedBytesForCurrentThread() == before);
    }

    /// <summary>As Yarn Spinner calls them: by name, with boxed arguments.</summary>
    private static void AWritersScriptReachesTheWorld(World world)
    {
        var calls = new Dictionary<string, Delegate>();
        var adapter = new DialogueAdapter(world);
        adapter.AddFunctions(calls.Add);
        adapter.AddCommands(calls.Add);
        Call("run", "event steal actor=rolf target=oswin seen=wat as=theft");
        Expect.That(!Is("knows", "player", "theft") && !Is("knows", "player", "unheard_of"));
        string answer = (string)Call("ask", "wat", "about theft");
        Call("hear", "wat", "about theft");
        Expect.That(Is("knows", "player", "Theft") && (string)Call("reply") == answer && answer.Contains("Rolf"));
        Expect.That((float)Call("opinion", "oswin", "rolf") < 0 && Call("greeting", "wat") is string);

        Call("greet", "wat");
        Expect.That((string)Call("reply") == "");
        Call("request", "oswin", "lend_money(player)");
        Expect.That(!Is("agreed") && !Is("would", "oswin", "lend_money(player)"));
        Call("run", "nudge oswin player 2");
        Call("request", "oswin", "lend_money(player)");
        Expect.That(Is("agreed") && Is("holds", "oswin", "opinion(me, other) > 0"));

        object Call(string name, params object[] given) => calls[name].DynamicInvoke(given);
        bool Is(string name, params object[] given) => (bool)Call(name, given);
    }

    private void APredicateCanThrowButNotCallBack()
    {
        using Formula formula = world.Formula("distance(bess, nan)");
        world.Define("distance", _ => throw new FormatException());
        Expect.Throws<FormatException>(() => world.Evaluate(formula));
        world.Define("distance", _ => world.Now);
        Expect.Throws<WhereforeException>(() => world.Evaluate(formula));
        world.Define("distance", _ => 4);
        GC.Collect();
        Expect.That(world.Evaluate(formula) == 4);
    }
}
