using System;

namespace Wherefore
{
    /// <summary>What a writer's script can ask of a world, under the same names in Yarn Spinner and ink.</summary>
    /// <remarks>
    /// Both may run ahead of the line that they show. So functions only read, and commands change the world.
    /// Entities are named by their ids.
    /// </remarks>
    public sealed class DialogueAdapter
    {
        private readonly World world;
        private readonly string playerId;
        private string reply = "";
        private bool agreed;

        /// <summary>The player is the one who is spoken to.</summary>
        public DialogueAdapter(World world, string player = "player")
        {
            this.world = world ?? throw new ArgumentNullException(nameof(world));
            playerId = player;
        }

        private Entity Player => The(playerId);

        /// <summary>Hands each function to <paramref name="add"/>, such as a dialogue runner's AddFunction.</summary>
        public void AddFunctions(Action<string, Delegate> add)
        {
            add("opinion", new Func<string, string, float>((who, target) => world.Opinion(The(who), The(target))));
            add("knows", new Func<string, string, bool>(Knows));
            add("holds", new Func<string, string, bool>(Holds));
            add("ask", new Func<string, string, string>((who, question) => world.Ask(The(who), question, Player).Text));
            add("greeting", new Func<string, string>(who => world.React(The(who), Player)?.Text ?? ""));
            add("would", new Func<string, string, bool>((who, action) => world.Would(Asking(who, action)).Agrees));
            add("reply", new Func<string>(() => reply));
            add("agreed", new Func<bool>(() => agreed));
        }

        /// <summary>Hands each command to <paramref name="add"/>, such as a runner's AddCommandHandler.</summary>
        public void AddCommands(Action<string, Delegate> add)
        {
            add("greet", new Action<string>(Greet));
            add("hear", new Action<string, string>(Hear));
            add("request", new Action<string, string>(Request));
            add("run", new Action<string>(Run));
        }

        private Entity The(string id) => world.GetEntity(id);

        private RequestDefinition Asking(string who, string action) =>
            new RequestDefinition { Giver = The(who), Action = action, By = Player };

        private bool Knows(string who, string label) =>
            Array.IndexOf(world.Labels(), label.ToLowerInvariant()) >= 0 && world.Knows(The(who), world.GetNews(label));

        private bool Holds(string who, string source)
        {
            using Condition condition = world.Compile(source);
            world.VerifyCondition(condition);
            return world.Holds(condition, The(who), Player);
        }

        private void Greet(string who)
        {
            Offer reaction = world.React(The(who), Player);
            reply = reaction?.Text ?? "";
            if (reaction != null) world.Said(The(who), reaction.Name);
        }

        private void Hear(string who, string question) => reply = world.Hear(The(who), question, Player).Text;

        private void Request(string who, string action)
        {
            RequestResponse response = world.Request(Asking(who, action));
            (reply, agreed) = (response.Text, response.Willingness?.Agrees ?? false);
        }

        private void Run(string line) => world.Run(line);
    }
}
