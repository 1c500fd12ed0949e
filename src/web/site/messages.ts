export const messages = {
  about: {
    title: "About Us",
    intro:
      "Bedside helps you get ready for both parts of the CNA exam, even with no lab partner at home.",
    sections: [
      {
        title: "A learning aid, not a crutch",
        text: "We believe AI is a learning aid, not a crutch. Bedside lets you rehearse and make mistakes safely. It cannot see your hands, so it does not replace your class, your instructor or practice with real people.",
      },
      {
        title: "Where the content comes from",
        text: "The skills, questions and study guide are model-written from the public exam outline and federal rules. A nurse has not yet reviewed them. Bedside is not affiliated with Credentia or NCSBN. Our pass marks are practice targets. If your state's handbook says something else, follow the handbook.",
      },
    ],
    team: "Who runs this site",
    bio: (firstName: string): string => `About ${firstName}`,
  },
  contact: {
    title: "Contact Us",
    intro: "Found a mistake, or need help? Your note goes to the people who run this site.",
    email: "Email",
    message: "Your note",
    messagePlaceholder: "Name (and a small note?)",
    privacy: "Do not write anything about a real client.",
    send: "Send",
    sending: "Sending...",
    sent: "Thank you. Your note was sent.",
  },
  mission: {
    title: "Our Mission",
    intro: "Everyone who wants to care for others should get a fair chance to pass the exam.",
    sections: [
      {
        title: "Practice should be free",
        text: "You should not need a new phone, a tutor or a lab to get ready. A few minutes on the bus should count.",
      },
      {
        title: "Feedback should be honest",
        text: "You will care for real people with what you learn here. So we say “Pass” only when you have done every critical step and every safety step.",
      },
      {
        title: "Words should be plain",
        text: "Many nurse aides learned English as a second language. We use short sentences, and the same words as the exam.",
      },
    ],
    action: "See the skills",
  },
  help: {
    title: "Help",
    intro: "Short answers to common questions.",
    questions: [
      {
        title: "What should I do first?",
        text: "Follow the Today list on your home page. Add your exam date, state and time each day, and it fits all 23 skills in before your exam. If you miss a day, it simply makes a new plan.",
      },
      {
        title: "How does Bedside decide if I am ready?",
        text: "It counts only work with no help from the last 45 days: new questions that you did not look up, skills on Extra Hard, and mock tests. Opening the study guide, resources or flashcards in the middle counts as help. It is a guide. No one can promise that you will pass.",
      },
      {
        title: "Can I study with no internet?",
        text: "Yes. While you are online, tap Save for offline on your home page. Flashcards, simulations, the study guide and a practice quiz then work anywhere. Chat needs a connection.",
      },
      {
        title: "What does a dotted line under a word mean?",
        text: "It is a hard word. Tap it to see what it means and to hear it.",
      },
      {
        title: "How do flashcards work?",
        text: "Think of the answer, then show it. Say honestly if you knew it. Cards that you miss come back soon, and cards that you know wait longer. A new day starts at 4 in the morning.",
      },
      {
        title: "How do I complete a skill?",
        text: "Pass it twice: once in Chat Practice and once in Skill Simulation. Each pass earns one star. A worse try later never takes a star away.",
      },
      {
        title: "What does it take to pass?",
        text: "You need every critical step, every safety step, and 80% of all steps, in a safe order. The real exam does not publish its pass marks, so 80% is a practice target.",
      },
      {
        title: "What are critical steps and safety steps?",
        text: "A critical step is one that the exam will fail you for missing. A safety step protects the client from harm, like locking the bed. Bedside requires both.",
      },
      {
        title: "What do I type in the chat?",
        text: "Say what you do and what you tell the client. For example: “I close the curtain.” Give the details that matter, like how long or which way.",
      },
      {
        title: "The chat missed a step that I said. What now?",
        text: "Say it again in one short, plain sentence. Or tap “I did say that”, so that we can teach the chat your way of saying it.",
      },
      {
        title: "How does the simulation work?",
        text: "First tap the supplies that you need. In the client's room, tap a supply and then tap where it goes. You can also hold it and drag it. Other steps have a button, but some buttons are mistakes. Many steps then ask how you do them.",
      },
      {
        title: "Where can I look something up?",
        text: "Tap the magnifying glass at the top of any page, and type your question. It is hidden in mock tests and on Extra Hard. You get the closest passage from the study guide. If you find a mistake, tap Report a problem.",
      },
      {
        title: "I forgot my password. What now?",
        text: "On the Log In page, tap Forgot your password? To change a password that you know, open your dashboard.",
      },
      {
        title: "How do I start a skill over, or delete my account?",
        text: "Open your dashboard with the round button at the top. Each skill there has a Reset button. Delete Account is at the bottom. It removes all your data.",
      },
    ],
    more: "Ask us something else",
  },
};
