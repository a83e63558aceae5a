using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;
using Wherefore;

/// <summary>Sends the components Unity's messages in Unity's order. It writes its content in the working folder.</summary>
internal static class Program
{
    private const BindingFlags Own = BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public;
    private const string Cast = "world.edition = 2\ncharacter = { mara = {}, tom = {} }\naction.wave = {}";

    private static readonly List<MonoBehaviour> Scene = new List<MonoBehaviour>();
    private static readonly List<string> Heard = new List<string>();

    private static void Main()
    {
        var society = Add(new WhereforeWorld { content = new[] { Import("cast.toml", Cast), null }, pace = 4 });
        Expect.That(WhereforeWorld.Main == society && UnityEngine.Object.Kept.Contains(society.gameObject));
        var copy = new WhereforeWorld();
        Send(copy, "Awake");
        Expect.That(copy.gameObject.name == "destroyed");
        CharactersHearTheirOwnChanges(society);
        AFrameMakesNoGarbage();
        society = TheWorldOutlastsADomainReload(society);
        World last = society.World;
        Send(society, "OnDisable");
        Send(society, "OnDestroy");
        Expect.Throws<ObjectDisposedException>(() => last.Hash());
        MistakesAreShownOnce();
        Console.WriteLine("passed");
    }

    private static void CharactersHearTheirOwnChanges(WhereforeWorld society)
    {
        World world = society.World;
        Entity mara = world.GetEntity("mara"), tom = world.GetEntity("tom");
        world.Goal(mara, "wave");
        WhereforeCharacter pooled = Character("mara");
        Frames(2, "mara wave");
        WhereforeCharacter late = Character("Mara");
        Frames(2, "Mara wave");
        Expect.That(world.Now == 4);

        pooled.id = "tom";
        late.Changed += _ => throw new Exception("a handler's own mistake");
        world.Relate(mara, "likes", tom);
        world.Relate(tom, "fears", mara);
        Frames(1, "Mara Related", "tom Related");
        Expect.That(Debug.Log.Single() == "a handler's own mistake" && pooled.OpinionOf(late) < 0);
        Remove(late);

        society.Load(world.Save());
        world.Relate(tom, "hates", mara);
        Frames(1, "tom Related");
        Expect.That(society.CharacterOf(tom) == pooled && society.CharacterOf(mara) == null);
        Expect.That(pooled.Ask("about mara").Text.Contains("hate"));
    }

    private static void AFrameMakesNoGarbage()
    {
        var messages = Messages().Select(each => (Action)each.Method.CreateDelegate(typeof(Action), each.Part)).ToArray();
        foreach (Action message in messages) message();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 100; frame++)
            foreach (Action message in messages) message();
        Expect.That(GC.GetAllocatedBytesForCurrentThread() == before);
    }

    /// <summary>Unity makes each component anew, with only the fields whose types it can serialise.</summary>
    private static WhereforeWorld TheWorldOutlastsADomainReload(WhereforeWorld old)
    {
        World before = old.World;
        before.SetLanguage("es");
        ulong hash = before.Hash();
        AssemblyReloadEvents.Raise();
        Expect.Throws<ObjectDisposedException>(() => before.Hash());
        Expect.That(old.World.Hash() == hash);
        var made = new WhereforeWorld();
        foreach (FieldInfo field in typeof(WhereforeWorld).GetFields(Own))
            if (!field.IsNotSerialized && (field.FieldType.IsPrimitive || field.FieldType.IsArray || field.FieldType == typeof(string)))
                field.SetValue(made, field.GetValue(old));
        Remove(old);
        made.Started += _ => Heard.Add("started");
        Expect.That(Add(made).World.Hash() == hash && made.World.Language() == "es");
        made.World.Goal(made.World.GetEntity("tom"), "wave");
        Frames(1, "started", "tom wave");
        return made;
    }

    private static void MistakesAreShownOnce()
    {
        Scene.Clear();
        Debug.Log.Clear();
        var faulty = Add(new WhereforeWorld { content = new[] { Import("bad.toml", "\n[nonsense]") } });
        new WorldEditor { target = faulty }.OnInspectorGUI();
        Expect.That(Debug.Log[0].StartsWith("Error: bad.toml:2") && Debug.Log[1] == "opened at 2");
        Expect.Throws<TargetInvocationException>(() => Frames(1));
        Expect.That(!faulty.enabled);

        Character("marra").world = Add(new WhereforeWorld { content = new[] { Import("cast.toml", Cast) } });
        Expect.That(Expect.Throws<TargetInvocationException>(() => Frames(1)).InnerException.Message.Contains("`mara`"));
        Frames(2);
    }

    private static WhereforeContent Import(string path, string text)
    {
        File.WriteAllText(path, text);
        var context = new AssetImportContext { assetPath = path };
        new ContentImporter().OnImportAsset(context);
        return (WhereforeContent)context.mainObject;
    }

    private static WhereforeCharacter Character(string id)
    {
        var character = Add(new WhereforeCharacter { id = id });
        character.Wants += want => Heard.Add($"{character.id} {want.Action}");
        character.Changed += change =>
        {
            if (change.Kind == ChangeKind.Related) Heard.Add($"{character.id} {change.Kind}");
        };
        return character;
    }

    private static T Add<T>(T part) where T : MonoBehaviour
    {
        Scene.Add(part);
        Send(part, "OnEnable");
        return part;
    }

    private static void Remove(MonoBehaviour part)
    {
        Scene.Remove(part);
        Send(part, "OnDisable");
    }

    private static void Send(MonoBehaviour part, string message) => part.GetType().GetMethod(message, Own)?.Invoke(part, null);

    private static IEnumerable<(MonoBehaviour Part, MethodInfo Method)> Messages() =>
        from message in new[] { "Update", "LateUpdate" }
        from part in Scene.OrderBy(part => part.GetType().GetCustomAttribute<DefaultExecutionOrder>().order)
        let method = part.GetType().GetMethod(message, Own)
        where part.enabled && method != null
        select (part, method);

    private static void Frames(int count, params string[] expected)
    {
        for (int frame = 0; frame < count; frame++)
            foreach (var (part, method) in Messages()) method.Invoke(part, null);
        if (!Heard.SequenceEqual(expected)) throw new Exception($"heard {string.Join(", ", Heard)}");
        Heard.Clear();
    }
}
