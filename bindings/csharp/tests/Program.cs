using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Net;
using System.Threading;
using System.Threading.Tasks;
using Wherefore;

/// <summary>
/// Takes the tavern's files, and prints the hashes after the story and after the epilogue. Or takes the town's folder.
/// </summary>
internal static class Program
{
    private static void Main(string[] paths)
    {
        // A decimal comma must not reach the engine.
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        culture.NumberFormat.NumberDecimalSeparator = ",";
        CultureInfo.CurrentCulture = culture;
        if (Directory.Exists(paths[0]))
        {
            Town.Play(paths[0]);
            return;
        }

        ContentFile[] files = paths.Select(path => new ContentFile(path, File.ReadAllBytes(path))).ToArray();
        using World first = new World(files, 7), second = new World(files, 0);
        new Tavern(first).Story();
        new Tavern(first).Reads();
        Expect.That(second.Load(first.Save()).Length == 0);
        new Tavern(second).Epilogue();
        Console.WriteLine($"{first.Hash():x16} {second.Hash():x16}");

        new Tavern(second).Handles();
        Expect.That(second.Reload(files).Length == 0 && second.TakeWarnings().Length == 0);
        MistakesThrowAndChangeNothing(first);
        AFrameMakesNoGarbage(first);
        TheInspectorAttaches(second);
    }

    private static void MistakesThrowAndChangeNothing(World world)
    {
        ulong before = world.Hash();
        Expect.Refused(ErrorKind.Unknown, "`waitress`", () => world.GetEntity("waitres"));
        Expect.Refused(ErrorKind.Unknown, "nobody", () => world.Opinion(default, default));
        Expect.Refused(ErrorKind.Argument, "null", () => world.GetEntity(null));
        Expect.Refused(ErrorKind.Argument, "sort", () => world.Add("thing", (Sort)9));
        Expect.Refused(ErrorKind.Invalid, "seconds", () => world.Advance(double.NaN));
        Expect.Refused(ErrorKind.Invalid, "no language", () => world.SetLanguage("tlh"));
        Expect.Refused(ErrorKind.Save, "save", () => world.Load(new byte[3]));
        Expect.Refused(ErrorKind.Command, "likes", () => world.Run("relate cook lieks guard"));
        ContentFile[] faulty = { new ContentFile("bad.toml", "[nonsense]") };
        Expect.Refused(ErrorKind.Content, "bad.toml:1", () => new World(faulty, 1));
        Expect.Throws<ArgumentException>(() => world.Add("cut\0short"));
        Expect.Throws<ArgumentException>(() => world.Add("half\ud800"));
        Expect.That(world.Hash() == before);

        var disposed = new World(null, 1);
        disposed.Dispose();
        disposed.Dispose();
        Expect.Throws<ObjectDisposedException>(() => disposed.Hash());
    }

    private static void AFrameMakesNoGarbage(World world)
    {
        Entity waitress = world.GetEntity("waitress"), bouncer = world.GetEntity("bouncer");
        using Condition fond = world.Compile("opinion(me, other) > 0");
        Role[] roles = { new Role("actor", bouncer), new Role("target", waitress) };
        float[] shapes = new float[52], posture = new float[5];
        int changes = 0;

        void Frame()
        {
            News news = world.Report(new EventDefinition { Kind = "gift", Roles = roles });
            world.Advance(1 / 60.0, budget: 100);
            world.Set(waitress, "at", "bar");
            world.Nudge(waitress, bouncer, 0.01f, "he is kind");
            world.Goal(waitress, "get_home");
            Expect.That(world.TryNext(waitress, out Want want) && world.GetProfile(want.Role(0)).Name != "");
            world.Done(waitress, want.Ticket);
            while (world.TryDrain(out _)) changes++;
            Expect.That(world.Holds(fond, waitress, bouncer) == world.Opinion(waitress, bouncer) > 0);
            world.Knows(waitress, news);
            world.Felt(waitress, "joy", bouncer);
            world.Express(waitress, shapes, posture);
        }

        // The first frames meet each name for the first time.
        for (int frame = 0; frame < 50; frame++) Frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 200; frame++) Frame();
        long after = GC.GetAllocatedBytesForCurrentThread();
        Expect.That(after == before && changes > 200);

        // The counter does see garbage.
        world.Bubble(waitress);
        Expect.That(GC.GetAllocatedBytesForCurrentThread() > after);
    }

    private static void TheInspectorAttaches(World world)
    {
        using var inspector = new Inspector();
        Expect.Refused(ErrorKind.System, "port", () => new Inspector((ushort)inspector.Address.Port));
        using var client = new WebClient { Proxy = null, Headers = { ["Content-Type"] = "application/json" } };
        const string query = "{\"query\": \"run\", \"line\": \"add character visitor\"}";
        Task<string> page = Task.Run(() => client.UploadString(new Uri(inspector.Address, "query"), query));
        while (!page.IsCompleted)
        {
            inspector.Poll(world);
            Thread.Sleep(1);
        }
        Expect.That(page.Result != "" && (int)world.GetEntity("visitor") == world.EntityCount);
    }
}
