using System;
using System.Collections.Generic;
using UnityEngine;

#if UNITY_WEBGL && !UNITY_EDITOR
#warning Wherefore has no library for WebGL, so its calls will fail there.
#endif

namespace Wherefore
{
    /// <summary>Keeps a world, moves its time on in each frame, and passes on what has changed.</summary>
    [AddComponentMenu("Wherefore/Wherefore World"), DisallowMultipleComponent, DefaultExecutionOrder(-100)]
    public sealed class WhereforeWorld : MonoBehaviour
    {
        /// <summary>The files that the world is made of, in order.</summary>
        [Tooltip("The .toml and .ftl files that the world is made of, in order.")]
        public WhereforeContent[] content = { };
        /// <summary>Decides every roll of chance.</summary>
        [Tooltip("Decides every roll of chance.")]
        public long seed;
        /// <summary>Game seconds for each second of play, from 0 up.</summary>
        [Tooltip("Game seconds for each second of play."), Min(0)]
        public float pace = 1;
        /// <summary>The most tasks done in one frame, from 1 up. It never alters a result.</summary>
        [Tooltip("The most tasks done in one frame. It never alters a result."), Min(1)]
        public int budget = 1000;
        /// <summary>The society outlives its scene. The object must be at the root.</summary>
        [Tooltip("The society outlives its scene. The object must be at the root.")]
        public bool survivesScenes = true;

        private World world;
        private readonly List<Change> changes = new List<Change>();
        private readonly Dictionary<Entity, List<WhereforeCharacter>> characters =
            new Dictionary<Entity, List<WhereforeCharacter>>();
        private readonly List<WhereforeCharacter> listeners = new List<WhereforeCharacter>();
        // The editor keeps private fields like these across a domain reload, though it saves them in no scene.
        private byte[] carriedState = { };
        private string carriedLanguage = "";
        [NonSerialized] private bool isSuspended;

        /// <summary>The first that is enabled. Characters that name no world live in it.</summary>
        public static WhereforeWorld Main { get; private set; }

        /// <summary>A new <see cref="World"/> has been made, also after a domain reload. Define predicates here.</summary>
        public event Action<World> Started;
        /// <summary>Each change, in the frame after it was made.</summary>
        public event Action<Change> Changed;

        /// <summary>Every call. It is made on first use, and throws if the content has mistakes.</summary>
        public World World => world ?? Begin();

        /// <summary>Counts the starts and loads, after which an entity's number may stand for another id.</summary>
        internal int Era { get; private set; }

        /// <summary>As <see cref="Wherefore.World.Load"/>, and links the characters anew.</summary>
        public string[] Load(byte[] save)
        {
            string[] warnings = World.Load(save);
            Renumber();
            return warnings;
        }

        /// <summary>The first enabled component that stands for an entity, or null.</summary>
        public WhereforeCharacter CharacterOf(Entity entity) =>
            characters.TryGetValue(entity, out var all) && all.Count > 0 ? all[0] : null;

        internal void Link(Entity entity, WhereforeCharacter character)
        {
            if (!characters.TryGetValue(entity, out var all)) characters[entity] = all = new List<WhereforeCharacter>();
            all.Add(character);
        }

        internal void Unlink(Entity entity, WhereforeCharacter character)
        {
            if (characters.TryGetValue(entity, out var all)) all.Remove(character);
        }

        // Statics outlast play mode where domain reloading is switched off.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void ForgetMain() => Main = null;

        // A scene that is loaded again brings a second copy of a world that has survived it.
        private void Awake()
        {
            if (!survivesScenes || transform.parent != null || Main == null || Main == this || Main.name != name) return;
            gameObject.SetActive(false);
            Destroy(gameObject);
        }

        private void OnEnable()
        {
            if (Main == null) Main = this;
            if (survivesScenes && transform.parent == null) DontDestroyOnLoad(gameObject);
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Suspend;
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Suspend;
#endif
        }

        private void OnDisable()
        {
            if (Main == this) Main = null;
        }

        private void OnDestroy()
        {
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Suspend;
#endif
            world?.Dispose();
            // Fields outlast play mode where scene reloading is switched off.
            world = null;
            Renumber();
        }

        private void Update()
        {
            try
            {
                World.Advance(Time.deltaTime * pace, (uint)Math.Max(budget, 1));
            }
            catch (WhereforeException)
            {
                // It would be refused in every frame.
                enabled = false;
                throw;
            }
            // What a handler changes waits for the next frame, so that handlers cannot keep one going for ever.
            changes.Clear();
            while (world.TryDrain(out Change change)) changes.Add(change);
            for (int index = 0, era = Era; index < changes.Count && era == Era; index++) Announce(changes[index]);
        }

        private void Announce(Change change)
        {
            listeners.Clear();
            if (characters.TryGetValue(change.Who, out var all))
                foreach (WhereforeCharacter character in all) listeners.Add(character);
            int era = Era;
            try
            {
                Changed?.Invoke(change);
                for (int index = 0; index < listeners.Count && era == Era; index++) listeners[index].Hear(change);
            }
            catch (Exception error)
            {
                // One handler's mistake must not lose the frame's other changes.
                Debug.LogException(error, this);
            }
        }

        private World Begin()
        {
            var files = new List<ContentFile>();
            foreach (WhereforeContent each in content)
                if (each != null) files.Add(each.File);
            var made = new World(files.ToArray(), unchecked((ulong)seed));
            foreach (Interest interest in Enum.GetValues(typeof(Interest))) made.Subscribe(interest);
            if (carriedState != null && carriedState.Length > 0)
            {
                foreach (string warning in made.Load(carriedState)) Debug.LogWarning(warning, this);
                made.SetLanguage(carriedLanguage);
                // Another script's OnDisable may use the world between Suspend and the reload.
                if (!isSuspended) carriedState = Array.Empty<byte>();
            }
            world = made;
            Renumber();
            Started?.Invoke(made);
            return made;
        }

        private void Renumber()
        {
            Era++;
            characters.Clear();
        }

        /// <summary>The library outlives a domain, so a world that was left would leak, with predicates that are gone.</summary>
        private void Suspend()
        {
            isSuspended = true;
            if (world == null) return;
            (carriedState, carriedLanguage) = (world.Save(), world.Language());
            world.Dispose();
            world = null;
        }
    }
}
