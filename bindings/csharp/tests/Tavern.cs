using System;
using System.Linq;
using Wherefore;

/// <summary>The tavern's story and the epilogue, through typed calls.</summary>
internal sealed class Tavern
{
    private readonly World world;
    private readonly Entity waitress, bouncer, cook, player;

    public Tavern(World world)
    {
        this.world = world;
        (waitress, bouncer, cook, player) = (The("waitress"), The("bouncer"), The("cook"), The("player"));
    }

    public void Story()
    {
        Entity[] seen = { waitress };
        world.Report(new EventDefinition { Kind = "heroics", Roles = Roles("player"), Seen = seen, Label = "heroics" });
        Report("damage", Roles("patron", "tables"), "bar", "smashing");
        Role[] throwing = Roles("ex_husband", "waitress").Append(new Role("troublemaker", The("patron"))).ToArray();
        Report("throw_out", throwing, "bar", "throwing_out");
        Report("terrorise", Roles("mercenaries", "town"), "square", "terror");
        News killing = Report("kill", Roles("mercenaries", "brother"), "square", "killing");
        world.Retire(The("brother"));

        world.Subscribe(Interest.Knowledge);
        world.Subscribe(Interest.Quests);
        Expect.That(!world.Knows(waitress, killing) && world.Tell(cook, waitress, killing));
        Expect.That(world.TryDrain(out Change change) && change.Kind == ChangeKind.Learned);
        Expect.That(change.Who == waitress && change.Other == cook);
        Expect.That(world.Describe(change.News).Contains("killed Tomas"));
        Expect.That(world.TryDrain(out change) && change.Quest == "avenge" && !world.TryDrain(out _));

        world.Subscribe(Interest.Plans);
        world.Goal(waitress, "get_home");
        Expect.That(world.TryNext(waitress, out Want want) && want.Action == "ask_help");
        Expect.That(want.RoleCount == 1 && want.Role(0) == The("ex_husband"));
        Expect.That(world.TryDrain(out change) && change.Ticket == want.Ticket);
        world.Done(waitress, want.Ticket);
        Expect.That(!world.TryNext(waitress, out _) && world.TryDrain(out change) && change.Successful);
    }

    public void Reads()
    {
        Answer answer = world.Ask(waitress, "why-not ask_help(bouncer)", by: player);
        Expect.That(answer.Text.Contains("killed my brother") && answer.Lines.Count > 0 && !answer.Withheld);
        Expect.That(answer.Revealed.Any(news => world.Describe(news).Contains("killed")));
        Expect.That(world.Ask(waitress, "about killing").Teller == cook);
        Expect.That(world.Ask(waitress, "did ask_help(bouncer)").Verdict == false);
        Expect.That(world.Ask(waitress, world.Questions(waitress, player)[0].Question, player).Text != "");

        float sum = world.Explain(waitress, bouncer).Sum(reason => reason.Amount);
        Expect.That(sum != 0 && Math.Abs(sum - world.Opinion(waitress, bouncer)) < 1e-5);

        using Condition smitten = world.Compile("loves(me, other)"), beloved = world.Compile("loves(bouncer, ?who)");
        Expect.That(world.Holds(smitten, bouncer, waitress) && !world.Holds(smitten, waitress, bouncer));
        Expect.That(world.Find(beloved).Single().Single().Equals(new Role("who", waitress)));

        var shapes = new float[world.Names(Section.BlendShapes).Length];
        world.Express(waitress, shapes, new float[world.Names(Section.Postures).Length]);
        Expect.That(shapes.Max() > 0 && world.Bubble(waitress) != "");
        Expect.That(world.Felt(waitress, "anger", The("mercenaries")) > 0);
        Expect.That(world.Run("opinion waitress bouncer").Json.Contains("\"reasons\""));
    }

    public void Epilogue()
    {
        Entity minstrel = world.Add("minstrel", name: "Zoë the minstrel", pronouns: "she", handle: 9007199254740993);
        world.Set(minstrel, "at", "bar");
        world.Set(minstrel, "coins", 2.5);
        world.Set(minstrel, "strong", true);
        world.Relate(minstrel, "friend", waitress, strength: 0.75f, polarity: 0.5f);
        world.Nudge(minstrel, cook, -0.25f, "the soup is cold");
        world.Feel(waitress, "fear", The("mercenaries"), 0.5f, world.GetNews("killing"));

        Entity hood = world.Add("hood");
        world.Disguise(player, hood);
        world.Report(new EventDefinition
        {
            Kind = "steal",
            Roles = Roles("player", "cook"),
            At = The("bar"),
            Seen = new[] { The("guard") },
            Unaware = new[] { The("patron") },
            SecondsAgo = 90,
            Scale = 2,
            Pinned = true,
            Label = "theft",
        });
        world.Disguise(player, Entity.Nobody);
        world.Unmask(hood, new[] { waitress, The("guard") });

        var slander = new EventDefinition { Kind = "insult", Roles = Roles("bouncer", "minstrel"), Label = "slander" };
        var frame = new EventDefinition { VersionOf = world.GetNews("smashing"), Roles = Roles("bouncer") };
        News slandering = world.Lie(The("cowboy"), minstrel, slander);
        world.Lie(The("cowboy"), The("landlord"), frame);
        world.Disprove(slandering, new[] { minstrel }, by: bouncer);
        world.Talk(waitress, The("landlord"));

        world.Said(waitress, world.React(waitress, minstrel).Name);
        Offer quest = world.Quests(waitress).Single();
        world.AcceptQuest(waitress, quest.Name, quest.Bindings);
        world.CloseQuest(waitress, world.AcceptedQuests(waitress).Single().Name);

        world.Goal(waitress, "ask_help", new[] { minstrel }, Terms.Standing);
        world.Fail(waitress, Ticket.Current, "the door is barred");
        world.Goal(cook, "ask_help", new[] { bouncer });
        world.Abandon(cook);
        Expect.That(!world.Advance(2 * 86400, budget: 1) && world.Advance(0) && world.Now == 2 * 86400);
    }

    public void Handles()
    {
        Entity minstrel = world.EntityByHandle(9007199254740993);
        Profile profile = world.GetProfile(minstrel);
        Expect.That(profile.Name == "Zoë the minstrel" && profile.Place == The("bar") && !profile.Retired);
        world.SetHandle(minstrel, null);
        Expect.That(world.GetProfile(minstrel).Handle == null && world.GetProfile(The("brother")).Retired);
        Entity crate = world.EntityForHandle(ulong.MaxValue, Sort.Object);
        profile = world.GetProfile(crate);
        Expect.That((int)crate == world.EntityCount && profile.Handle == ulong.MaxValue && profile.Sort == Sort.Object);
    }

    private Entity The(string id) => world.GetEntity(id);

    private Role[] Roles(params string[] ids) =>
        ids.Zip(new[] { "actor", "target" }, (id, role) => new Role(role, The(id))).ToArray();

    private News Report(string kind, Role[] roles, string place, string label) =>
        world.Report(new EventDefinition { Kind = kind, Roles = roles, At = The(place), Label = label });
}
